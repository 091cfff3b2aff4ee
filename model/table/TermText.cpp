#include "TermText.h"

#include "GoalText.h"
#include "PlacementRules.h"
#include "StatChanges.h"
#include "model/base/Abridged.h"
#include "model/base/Language.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/game/PlayRules.h"
#include "model/reference/Markdown.h"

namespace fyrd {

namespace {

QString subjectOf(const TermNames &names, const Effect &effect)
{
    const Table &table = names.table();
    QStringList words{!effect.role                    ? Tr::tr("every unit")
                      : effect.role == Role::Attacker ? Tr::tr("every attacking unit")
                                                      : Tr::tr("every defending unit")};
    if (effect.units.size() == 1)
        words = {names.units(effect.units)};
    else if (!effect.units.isEmpty())
        words = {Tr::tr("each of %1").arg(names.units(effect.units))};

    if (findById(table.regions, effect.in))
        words << Tr::tr("in %1").arg(names.place(effect.in));
    else if (!effect.in.isEmpty())
        words << Tr::tr("in or touching %1").arg(names.place(effect.in));
    if (effect.carrying)
        words << (table.scenario.setup == "kidnapping"      ? Tr::tr("with the victim")
                  : table.scenario.setup == "relic-raiders" ? Tr::tr("with the relic")
                                                            : Tr::tr("with a token"));
    return words.join(u' ');
}

QStringList changesOf(const Table &table, const Effect &effect, LengthUnit unit)
{
    QStringList changes;
    if (const QList<Choice> stats = table.game->playRules() ? table.game->playRules()->ownStats() : QList<Choice>();
        !stats.isEmpty()) {
        const QMap<QString, int> added = statChangesOf(effect, centimetresPer(table.game->catalogue().unit));
        for (const auto &[id, change] : added.asKeyValueRange())
            changes << formatSigned(change) + u' ' + (findById(stats, id) ? findById(stats, id)->name : id);
        return changes;
    }
    for (const auto &[change, text] : {std::pair(effect.combat, Tr::tr("%1 Combat")),
                                       {effect.defence, Tr::tr("%1 Defence")},
                                       {effect.quality, Tr::tr("%1 Quality")},
                                       {effect.morale, Tr::tr("%1 Quality for morale")}}) {
        if (change != 0)
            changes << text.arg(formatSigned(change));
    }
    if (effect.movement != 0)
        changes << Tr::tr("%1 Movement")
                       .arg((effect.movement > 0 ? "+" : "−") + formatLength(std::abs(effect.movement), unit));

    return changes;
}

QString predicateOf(const Table &table, const Effect &effect, LengthUnit unit)
{
    const QStringList changes = changesOf(table, effect, unit);
    QStringList orders;
    for (const QString &id : effect.forbids) {
        if (const PlayRules *rules = table.game->playRules(); rules && rules->allOrders().contains(id))
            orders << Tr::tr("“%1”").arg(rules->nameOfOrder(id));
    }
    QStringList clauses;
    if (!changes.isEmpty())
        clauses << Tr::tr("has %1").arg(listInWords(changes));
    if (effect.sight > 0)
        clauses << Tr::tr("shoots and charges no farther than %1").arg(formatLength(effect.sight, unit));
    if (!orders.isEmpty())
        clauses << Tr::tr("may not use the order(s) %1", nullptr, int(orders.size())).arg(listInWords(orders));
    return clauses.isEmpty() ? Tr::tr("is unchanged") : listInWords(clauses);
}

QString timeOf(const Effect &effect)
{
    if (effect.until == 0)
        return effect.from > 1 ? Tr::tr("From turn %1,").arg(effect.from) : QString();
    return effect.from == effect.until ? Tr::tr("In turn %1,").arg(effect.from)
                                       : Tr::tr("In turns %1 to %2,").arg(effect.from).arg(effect.until);
}

QString paragraphs(QStringList parts)
{
    parts.removeIf([](const QString &part) { return part.trimmed().isEmpty(); });
    return parts.join("\n\n");
}

QString bullets(const QStringList &sentences)
{
    QString list;
    for (const QString &sentence : sentences)
        list += "- " + escapeMarkdown(sentence) + u'\n';
    return list;
}

/// A term as Markdown, after its name if it has one.
QString underName(const QString &name, const QString &sentence)
{
    const QString lead
        = name.isEmpty() ? name : "**" + escapeMarkdown(name.back().isPunct() ? name : name + u'.') + "** ";
    return lead + escapeMarkdown(sentence);
}

QString sentenceOf(const TermNames &names, const Effect &effect, LengthUnit unit)
{
    const QString sentence
        = QStringList{timeOf(effect), subjectOf(names, effect), predicateOf(names.table(), effect, unit)}
              .join(u' ')
              .trimmed();
    return sentence.left(1).toUpper() + sentence.mid(1) + u'.';
}

QString timeOf(const TermNames &names, const Arrival &arrival)
{
    if (arrival.after.isEmpty())
        return arrival.isCertain()
                   ? Tr::tr("in turn %1").arg(arrival.turn)
                   : Tr::tr("on a roll of %1+, tried in each turn from turn %2").arg(arrival.on).arg(arrival.turn);
    const QString goal = names.goals({arrival.after});
    const QString when
        = arrival.isCertain()
              ? Tr::tr("in the turn after %1 is met").arg(goal)
              : Tr::tr("on a roll of %1+, tried in each turn after %2 is met").arg(QString::number(arrival.on), goal);
    // No goal is met before the first turn.
    return arrival.turn > 2 ? Tr::tr("%1, but not before turn %2").arg(when, QString::number(arrival.turn)) : when;
}

QString sentenceOf(const TermNames &names, const Table::Entry &entry)
{
    const Arrival &arrival = entry.arrival;
    const QString where = arrival.zone.isEmpty() ? Tr::tr("at %1").arg(TermNames::edges(arrival.edges))
                                                 : Tr::tr("in %1").arg(names.place(arrival.zone));
    return (entry.role == Role::Attacker ? Tr::tr("The attacker brings on %1 %2, %3.")
                                         : Tr::tr("The defender brings on %1 %2, %3."))
        .arg(names.units(entry.units), where, timeOf(names, arrival));
}

/// What sets a token apart, after its name and a colon.
QString traitsOf(const TermNames &names, const Marker &token, LengthUnit unit)
{
    QStringList sentences{!token.takenBy                    ? Tr::tr("either side may take it.")
                          : token.takenBy == Role::Attacker ? Tr::tr("only the attacker may take it.")
                                                            : Tr::tr("only the defender may take it.")};
    if (token.pace > 0)
        sentences
            << Tr::tr("Its carrier moves %1 at most, and can't march or charge.").arg(formatLength(token.pace, unit));
    if (!token.carriedBy.isEmpty() && !names.table().scenario.battle)
        sentences << Tr::tr("It starts with %1.").arg(names.units({token.carriedBy}));
    return sentences.join(u' ');
}

/// Whether another goal or a reserve names \a goal, which then needs a name in print.
bool isNamedElsewhere(const Table &table, const Goal &goal)
{
    return std::ranges::any_of(
               table.scenario.goals,
               [&](const Goal &other) { return other.after.contains(goal.id) || other.of.contains(goal.id); })
           || std::ranges::any_of(table.entries,
                                  [&](const Table::Entry &entry) { return entry.arrival.after == goal.id; });
}

} // namespace

QString describe(const Table &table, const Goal &goal)
{
    return sentenceOf(TermNames(table), goal);
}

QString describe(const Table &table, const Effect &effect, LengthUnit unit)
{
    return sentenceOf(TermNames(table), effect, unit);
}

QString describe(const Table &table, const Table::Entry &entry)
{
    return sentenceOf(TermNames(table), entry);
}

QString describeBriefly(const Arrival &arrival)
{
    if (!arrival.after.isEmpty())
        return arrival.isCertain() ? Tr::tr("after a goal") : Tr::tr("after a goal, on %1+").arg(arrival.on);
    return arrival.isCertain() ? Tr::tr("turn %1").arg(arrival.turn)
                               : Tr::tr("turn %1, on %2+").arg(arrival.turn).arg(arrival.on);
}

QString specialRulesOf(const Table &table, LengthUnit unit)
{
    const TermNames names(table);
    QStringList parts;
    for (const Effect &effect : table.scenario.effects)
        parts << underName(effect.name.simplified(), sentenceOf(names, effect, unit));
    parts << table.scenario.specialRules;

    QStringList waived;
    for (const CheckRule &rule : table.game->placementRules()->checkRules()) {
        if (table.scenario.waived.contains(rule.id))
            waived << rule.name;
    }
    if (!waived.isEmpty())
        parts << Tr::tr("This scenario waives these rules:") << bullets(waived);
    return paragraphs(parts);
}

QString reservesOf(const Table &table)
{
    const TermNames names(table);
    QStringList sentences;
    for (const Force &force : table.scenario.forces) {
        const qsizetype before = sentences.size();
        for (const Table::Entry &entry : table.entries) {
            if (entry.role == force.role)
                sentences << sentenceOf(names, entry)
                                 + (force.secretReserves ? u' ' + Tr::tr("The other side is not told.") : QString());
        }
        if (const int most = force.arrivalsPerTurn; most > 0 && sentences.size() > before) {
            sentences << (force.role == Role::Attacker
                              ? Tr::tr("At most %n of the attacker's units come(s) in one turn.", nullptr, most)
                              : Tr::tr("At most %n of the defender's units come(s) in one turn.", nullptr, most))
                             + u' ' + Tr::tr("If more are ready, draw lots.");
        }
    }
    return bullets(sentences);
}

QString tokensOf(const Table &table, LengthUnit unit)
{
    const TermNames names(table);
    QStringList traits;
    QHash<QString, QList<ItemId>> tokens;
    for (const Marker &marker : table.scenario.markers) {
        if (!table.isPlainToken(marker))
            continue;
        const QString own = traitsOf(names, marker, unit);
        if (!tokens.contains(own))
            traits << own;
        tokens[own] << marker.id;
    }
    if (traits.isEmpty())
        return {};

    for (QString &each : traits)
        each = Tr::tr("%1: %2").arg(names.tokens(tokens[each]), each);
    return paragraphs(
        {bullets(traits),
         Tr::tr(
             "A unit that ends its activation touching a loose token, out of melee, may pick it up. It carries one at "
             "most, and may put it down at the start of an activation. It drops it where it dies or begins to flee.")});
}

QString victoryTermsOf(const Table &table)
{
    const TermNames names(table);
    QString list;
    for (const Goal &goal : table.scenario.goals) {
        const bool hasName = !goal.name.trimmed().isEmpty() || isNamedElsewhere(table, goal);
        list += "- " + underName(hasName ? names.goal(goal) : QString(), sentenceOf(names, goal)) + u'\n';
    }
    const QString ending = escapeMarkdown(endingOf(table.scenario).join(u' '));
    const QString prose = table.game->victoryOf(table.scenario);
    return list.isEmpty() ? paragraphs({prose, ending})
                          : paragraphs({list, ending, rulingsOnGoals(table).join(u' '), prose});
}

QString termsOfBattle(const Table &table, LengthUnit unit)
{
    return paragraphs({"**" + escapeMarkdown(table.scenario.title) + "**", victoryTermsOf(table), tokensOf(table, unit),
                       specialRulesOf(table, unit), reservesOf(table)});
}

} // namespace fyrd
