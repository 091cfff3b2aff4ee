#include "Handout.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/table/Kinds.h"

#include <QRegularExpression>

namespace fyrd {

namespace {

QString secrecyOf(const Marker &marker)
{
    if (!marker.secret)
        return {};
    return (!marker.knownTo                    ? Tr::tr("Umpire only.")
            : marker.knownTo == Role::Attacker ? Tr::tr("Kept from the defender.")
                                               : Tr::tr("Kept from the attacker."))
           + u' ';
}

/// The pins' labels in full, which the map and the sheet have no room for.
Prose mapNotesOf(const Table &table)
{
    const QHash<ItemId, QString> tags = table.tags();
    Prose notes;
    for (const Marker &marker : table.scenario.markers) {
        if (kindOf(*table.game, marker).look == MarkerLook::Pin && !marker.label.isEmpty())
            notes << listItem(tags[marker.id] + u'.', boldSpans(secrecyOf(marker)) + plainSpans(marker.label));
    }
    return notes;
}

QList<Chapter> storyOf(const Table &table, LengthUnit unit)
{
    QList<Chapter> story{{Tr::tr("Briefing"), readMarkdown(table.scenario.briefing)}};
    for (const Force &force : table.scenario.forces) {
        story << Chapter{force.role == Role::Attacker ? Tr::tr("For the attacker") : Tr::tr("For the defender"),
                         readMarkdown(force.briefing)};
        for (const Command &command : force.commands)
            story << Chapter{abridged(command.title(), 80), readMarkdown(command.briefing)};
    }
    return withoutEmpty(story + termsOf(table, unit) << Chapter{Tr::tr("Notes on the map"), mapNotesOf(table)});
}

/// A few words for each thing that happens in \a turn.
QStringList happeningsOf(const Table &table, const QHash<ItemId, QString> &tags, int turn)
{
    QStringList lines;
    for (const Table::Entry &entry : table.entries) {
        if (entry.arrival.turn != turn || !entry.arrival.after.isEmpty())
            continue;
        QStringList units;
        for (const ItemId &id : entry.units)
            units << tags[id];
        lines << abridged(units, 4).join(u' ')
                     + (entry.arrival.isCertain() ? QString() : QStringLiteral(" (%1+)").arg(entry.arrival.on));
    }
    const auto isScored = [&](const Goal &goal) {
        const int first = goal.turn > 0 ? goal.turn : table.scenario.turns;
        return goal.kind == Goal::Kind::Hold && first > 0 && turn >= first && turn <= std::max(first, goal.until);
    };
    if (std::ranges::any_of(table.scenario.goals, isScored))
        lines << Tr::tr("Score", "what to do at the end of a turn");
    if (const int needed = table.scenario.ending.extraTurnOn; needed > 0 && turn == table.scenario.turns)
        lines << Tr::tr("One more on %1+").arg(needed);
    return abridged(lines, 3);
}

QList<QStringList> turnTrackOf(const Table &table)
{
    constexpr int withoutLimit = 12;
    constexpr int mostTurns = 60;
    int count = withoutLimit;
    for (const Table::Entry &entry : table.entries)
        count = std::max(count, entry.arrival.turn);
    count = std::min(table.scenario.turns > 0 ? table.scenario.turns + (table.scenario.ending.extraTurnOn > 0 ? 1 : 0)
                                              : count,
                     mostTurns);
    const QHash<ItemId, QString> tags = table.tags();
    QList<QStringList> turns;
    for (int turn = 1; turn <= count; ++turn)
        turns << happeningsOf(table, tags, turn);
    return turns;
}

} // namespace

Handout::Handout(const Table &table, const Edition &edition, const std::function<UnitOdds()> &oddsOfUnits)
    : table(table)
    , edition(edition)
{
    const GameSystem &game = *table.game;
    const Scenario &scenario = table.scenario;
    const QString byline = scenario.author.isEmpty() ? QString() : " · " + Tr::tr("by %1").arg(scenario.author);
    subtitle = describeScenario(table, edition.unit) + byline + " · " + nameOfCopy(scenario, edition.reader);
    if (edition.has(HandoutPart::Story))
        story = storyOf(table, edition.unit);
    if (edition.has(HandoutPart::Sheet))
        setup.emplace(table, edition);
    for (const Force &force : scenario.forces) {
        if (edition.has(HandoutPart::Rosters))
            rosters += rostersOf(table, force, edition.reader.command);
    }
    if (edition.has(HandoutPart::Turns))
        turns = turnTrackOf(table);
    if (edition.has(HandoutPart::Odds))
        matchUps = oddsOfUnits();
    if (edition.reader == Reader::Umpire)
        fairness = {Tr::tr("Is it fair?"), readMarkdown(edition.fairness)};
    if (edition.has(HandoutPart::Rules))
        rules = articlesOf(game, articlesOfScenario(table), scenario.rulings, Extent::Rules);
    if (edition.has(HandoutPart::Brief))
        basics = summariesOf(game, basicRulesOf(table), scenario.rulings, Extent::Rules);
}

qsizetype paragraphsOfStory(const Scenario &scenario)
{
    static const QRegularExpression blockEnd(R"(\S[ \t\r]*\n(?:[ \t\r]*\n|[-*+#] ))");
    QStringList texts{scenario.briefing, scenario.specialRules, scenario.victory};
    for (const Force &force : scenario.forces) {
        texts << force.briefing;
        for (const Command &command : force.commands)
            texts << command.briefing;
    }
    qsizetype blocks = 0;
    for (auto matches = blockEnd.globalMatch(texts.join(u'\n')); matches.hasNext(); matches.next())
        ++blocks;
    return blocks;
}

} // namespace fyrd
