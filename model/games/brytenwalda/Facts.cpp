#include "Facts.h"

#include "model/base/Language.h"
#include "model/base/Tr.h"
#include "model/reference/Markdown.h"

namespace fyrd::brytenwalda {

namespace {

template<typename Linkable>
QStringList linksTo(const QList<Linkable> &targets)
{
    QStringList links;
    for (const Linkable &target : targets)
        links << markdownLink(target.name, target.article);
    return links;
}

QStringList statColumn(const Troop &troop, QString Troop::Stat::*part)
{
    QStringList cells;
    for (const Troop::Stat &stat : troop.stats)
        cells << stat.*part;
    return cells;
}

QString troopSummary(const Troop &troop, const Catalogue &catalogue)
{
    const Faction *faction = findById(catalogue.factions, troop.faction);
    const QString talents = troop.talents.isEmpty() ? Tr::tr("no talents") : listInWords(linksTo(troop.talents));
    return Tr::tr("%1 troops of the %2, with %3, at **%4** solidus a model.")
        .arg(troop.tier.name, faction ? faction->name : Tr::tr("club's own devising"), talents,
             QString::number(troop.price));
}

QString troopProfile(const Troop &troop)
{
    QList<QStringList> prices{{Tr::tr("Models")}, {Tr::tr("Solidus")}};
    for (const int size : unitSizes) {
        prices[0] << QString::number(size);
        prices[1] << QString::number(size * troop.price);
    }
    return markdownGrid({statColumn(troop, &Troop::Stat::label) << Tr::tr("Talents"),
                         statColumn(troop, &Troop::Stat::value) << linksTo(troop.talents).join(", ")})
           + "\n\n" + markdownGrid(prices);
}

QString factionList(const Lists &lists, const QString &faction)
{
    QList<QStringList> rows{{Tr::tr("Troop"), Tr::tr("Tier"), Tr::tr("Talents"), Tr::tr("Price")}};
    for (const Troop &troop : lists.troops()) {
        if (troop.faction == faction)
            rows << QStringList{markdownLink(troop.name, troop.article), troop.tier.name,
                                troop.talentNames().join(", "), QString::number(troop.price)};
    }
    return markdownGrid(rows);
}

QString tierTable(const Lists &lists)
{
    QList<QStringList> rows{QStringList{Tr::tr("Tier")} << statColumn(lists.troops().first(), &Troop::Stat::label)
                                                        << Tr::tr("Price")};
    for (const Lists::Tier &tier : lists.tiers())
        rows << (QStringList{tier.name} << statColumn(lists.build({.tier = tier.id}), &Troop::Stat::value)
                                        << QString::number(tier.price));
    return markdownGrid(rows);
}

QString talentTable(const Lists &lists)
{
    QList<QStringList> rows{{Tr::tr("Talent"), Tr::tr("Price")}};
    for (const TroopPart &talent : lists.talents())
        rows << QStringList{markdownLink(talent.name, talent.article), QString::number(talent.price)};
    return markdownGrid(rows);
}

QString troopsWith(const Lists &lists, const QString &talent)
{
    QList<Troop> troops = lists.troops();
    troops.removeIf([&](const Troop &troop) { return !findById(troop.talents, talent); });
    return troops.isEmpty() ? Tr::tr("none in the lists") : linksTo(troops).join(", ");
}

} // namespace

std::optional<QString> factFor(const Lists &lists, const Catalogue &catalogue, const QString &article,
                               const QString &name)
{
    const Troop *troop = findById(lists.troops(), article);
    const TroopPart *talent = findById(lists.talents(), article);
    if (troop && name == "summary")
        return troopSummary(*troop, catalogue);
    if (troop && name == "profile")
        return troopProfile(*troop);
    if (talent && name == "price")
        return QString::number(talent->price);
    if (talent && name == "troops")
        return troopsWith(lists, article);
    if (name == "list")
        return factionList(lists, article);
    if (name == "tiers")
        return tierTable(lists);
    if (name == "talents")
        return talentTable(lists);
    return std::nullopt;
}

} // namespace fyrd::brytenwalda
