#include "TermText.h"

#include "PlacementRules.h"
#include "model/base/Abridged.h"
#include "model/base/Language.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/reference/Markdown.h"

namespace fyrd {

namespace {

using Titles = QHash<ItemId, QString>;

QString titleOr(const Titles &titles, const ItemId &id, const QString &unknown)
{
    const QString title = abridged(titles.value(id).simplified(), 120);
    return title.isEmpty() ? unknown : title;
}

QString placeName(const Titles &titles, const ItemId &id)
{
    return titleOr(titles, id, Tr::tr("a place that is not on the table"));
}

/// A unit that the reader may not know of reads as one that has been deleted does.
QString unitNames(const Titles &titles, const QList<ItemId> &ids)
{
    constexpr qsizetype mostNamed = 24;
    QStringList names;
    for (const ItemId &id : ids.mid(0, mostNamed))
        names << titleOr(titles, id, Tr::tr("a unit that is not on the table"));
    if (ids.size() > mostNamed)
        names << Tr::tr("%n more", nullptr, int(ids.size() - mostNamed));
    return listInWords(names);
}

QString deedOf(const Titles &titles, const Goal &goal)
{
    switch (goal.kind) {
    case Goal::Kind::Hold:
        return goal.turn > 0 ? Tr::tr("by holding %1 at the end of turn %2")
                                   .arg(placeName(titles, goal.target), QString::number(goal.turn))
                             : Tr::tr("by holding %1 at the end of the last turn").arg(placeName(titles, goal.target));
    case Goal::Kind::Destroy: return Tr::tr("by destroying %1").arg(unitNames(titles, {goal.target}));
    case Goal::Kind::Exit: break;
    }
    return Tr::tr("by taking %n model(s) off the %1 edge", nullptr, goal.models).arg(nameOf(goal.edge));
}

QString subjectOf(const Table &table, const Titles &titles, const Effect &effect)
{
    QStringList words{!effect.role                    ? Tr::tr("every unit")
                      : effect.role == Role::Attacker ? Tr::tr("every attacking unit")
                                                      : Tr::tr("every defending unit")};
    if (effect.units.size() == 1)
        words = {unitNames(titles, effect.units)};
    else if (!effect.units.isEmpty())
        words = {Tr::tr("each of %1").arg(unitNames(titles, effect.units))};

    if (findById(table.regions, effect.in))
        words << Tr::tr("in %1").arg(placeName(titles, effect.in));
    else if (!effect.in.isEmpty())
        words << Tr::tr("in or touching %1").arg(placeName(titles, effect.in));
    if (effect.carrying)
        words << (table.scenario.setup == "kidnapping" ? Tr::tr("with the victim") : Tr::tr("with the relic"));
    return words.join(u' ');
}

QString predicateOf(const Table &table, const Effect &effect, LengthUnit unit)
{
    QStringList changes;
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

    QStringList orders;
    for (const QString &id : effect.forbids) {
        if (const Article *order = table.game->article(id))
            orders << Tr::tr("“%1”").arg(order->title);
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

QString sentenceOf(const Titles &titles, const Goal &goal)
{
    const QString side = goal.role == Role::Attacker ? Tr::tr("The attacker") : Tr::tr("The defender");
    return (goal.wins ? Tr::tr("%1 wins outright %2.") : Tr::tr("%1 scores %n point(s) %2.", nullptr, goal.points))
        .arg(side, deedOf(titles, goal));
}

QString sentenceOf(const Table &table, const Titles &titles, const Effect &effect, LengthUnit unit)
{
    const QString sentence
        = QStringList{timeOf(effect), subjectOf(table, titles, effect), predicateOf(table, effect, unit)}
              .join(u' ')
              .trimmed();
    return sentence.left(1).toUpper() + sentence.mid(1) + u'.';
}

QString sentenceOf(const Titles &titles, const Table::Entry &entry)
{
    const Arrival &arrival = entry.arrival;
    const QString when
        = arrival.isCertain()
              ? Tr::tr("in turn %1").arg(arrival.turn)
              : Tr::tr("on a roll of %1+, tried in each turn from turn %2").arg(arrival.on).arg(arrival.turn);
    const QString where = arrival.zone.isEmpty() ? Tr::tr("at the %1 edge").arg(nameOf(arrival.edge))
                                                 : Tr::tr("in %1").arg(placeName(titles, arrival.zone));
    return (entry.role == Role::Attacker ? Tr::tr("The attacker brings on %1 %2, %3.")
                                         : Tr::tr("The defender brings on %1 %2, %3."))
        .arg(unitNames(titles, entry.units), where, when);
}

} // namespace

QString describe(const Table &table, const Goal &goal)
{
    return sentenceOf(table.distinctTitles(), goal);
}

QString describe(const Table &table, const Effect &effect, LengthUnit unit)
{
    return sentenceOf(table, table.distinctTitles(), effect, unit);
}

QString describe(const Table &table, const Table::Entry &entry)
{
    return sentenceOf(table.distinctTitles(), entry);
}

QString describeBriefly(const Arrival &arrival)
{
    return arrival.isCertain() ? Tr::tr("turn %1").arg(arrival.turn)
                               : Tr::tr("turn %1, on %2+").arg(arrival.turn).arg(arrival.on);
}

QString specialRulesOf(const Table &table, LengthUnit unit)
{
    const Titles titles = table.distinctTitles();
    QStringList parts;
    for (const Effect &effect : table.scenario.effects) {
        const QString name = effect.name.simplified();
        const QString lead
            = name.isEmpty() ? name : "**" + escapeMarkdown(name.back().isPunct() ? name : name + u'.') + "** ";
        parts << lead + escapeMarkdown(sentenceOf(table, titles, effect, unit));
    }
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
    const Titles titles = table.distinctTitles();
    QStringList sentences;
    for (const Table::Entry &entry : table.entries) {
        sentences << sentenceOf(titles, entry);
        if (table.scenario.force(entry.role)->secretReserves)
            sentences.last() += u' ' + Tr::tr("The other side is not told.");
    }
    return bullets(sentences);
}

QString victoryTermsOf(const Table &table)
{
    const Titles titles = table.distinctTitles();
    const QList<Goal> &goals = table.scenario.goals;
    QStringList sentences;
    for (const Goal &goal : goals)
        sentences << sentenceOf(titles, goal);

    QStringList rulings;
    if (std::ranges::count(goals, Goal::Kind::Hold, &Goal::kind) > 0)
        rulings << Tr::tr("To hold a place, have a unit in it, or touching it if it is terrain, and no enemy there. "
                          "Fleeing units don't count.");
    if (!goals.isEmpty())
        rulings << (std::ranges::all_of(goals, &Goal::wins)
                        ? Tr::tr("If nobody has won after the last turn, it is a draw.")
                        : Tr::tr("After the last turn, the side with more points wins, and equal points draw."))
                << Tr::tr("A side loses at once if all its units are dead or fleeing.");
    return paragraphs({bullets(sentences), rulings.join(u' '), table.game->victoryOf(table.scenario)});
}

QString termsOfBattle(const Table &table, LengthUnit unit)
{
    return QStringList{"**" + escapeMarkdown(table.scenario.title) + "**", victoryTermsOf(table),
                       specialRulesOf(table, unit), reservesOf(table)}
        .join("\n\n");
}

} // namespace fyrd
