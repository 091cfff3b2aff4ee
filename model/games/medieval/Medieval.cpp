#include "Medieval.h"

#include "Procedures.h"
#include "model/base/Tr.h"
#include "model/counting/Pools.h"
#include "model/reference/Markdown.h"
#include "model/table/Kinds.h"
#include "model/table/Wounds.h"

namespace fyrd::medieval {

Medieval::Medieval(const GameFolder &folder)
    : OpenTableGame(folder)
    , m_armoury(folder)
{
    addProcedures(makeProcedures(m_armoury));
}

std::optional<QString> Medieval::fact(const QString &article, const QString &name) const
{
    const Troop *troop = findById(troops(), article);
    const Base *base = findById(m_armoury.bases(), article);
    if (!troop || !base || name != "profile")
        return std::nullopt;
    QList<QStringList> rows{{Tr::tr("Points")}, {QString::number(troop->price)}};
    for (const Troop::Stat &stat : troop->stats) {
        rows[0] << stat.label;
        rows[1] << stat.value;
    }
    QStringList options;
    for (const TroopPart &option : m_armoury.optionsOf(*base)) {
        const int gain = findById(base->options, option.id) ? findById(base->options, option.id)->defence : 0;
        options << (gain > 0 ? Tr::tr("%1 (%2, for Defence %3)") : Tr::tr("%1 (%2)"))
                       .arg(markdownLink(option.name, option.article), QString::number(option.price))
                       .replace("%3", QString::number(base->values.defence + gain));
    }
    QStringList paragraphs{markdownGrid(rows)};
    if (!base->dates.isEmpty())
        paragraphs << Tr::tr("**Dates:** %1.").arg(escapeMarkdown(base->dates));
    if (!troop->talents.isEmpty())
        paragraphs << Tr::tr("**Has:** %1.").arg(troop->talentLinks());
    if (!options.isEmpty())
        paragraphs << Tr::tr("**Options, with their points** [recovered]: %1.").arg(options.join(", "));
    return paragraphs.join("\n\n");
}

QList<TroopPart> Medieval::tiers() const
{
    QList<TroopPart> parts;
    for (const Base &base : m_armoury.bases())
        parts << TroopPart{base.id, base.name, base.article(), base.points};
    return parts;
}

QList<TroopPart> Medieval::talents() const
{
    QList<TroopPart> parts;
    for (const Item &item : m_armoury.items())
        parts << TroopPart{item.id, item.name, item.article, item.price.value_or(0)};
    return parts;
}

QList<TroopPart> Medieval::talentsFor(const QString &tier) const
{
    return m_armoury.optionsOf(*m_armoury.equip(tier, {}).base);
}

std::optional<DataList> Medieval::troopList() const
{
    DataList list{Tr::tr("Troops"), "troops.json", "troops", {{"name", Tr::tr("Name")}}};
    list.addNumbers({{"points", Tr::tr("Points"), 6},
                     {"fight", Tr::tr("Fight"), 3},
                     {"shoot", Tr::tr("Hits when shooting"), 4},
                     {"strength", Tr::tr("Strength"), 3},
                     {"defence", Tr::tr("Defence"), 4},
                     {"attacks", Tr::tr("Attacks"), 1},
                     {"wounds", Tr::tr("Wounds"), 1},
                     {"courage", Tr::tr("Courage"), 3}});
    list.fields << DataField{"has", Tr::tr("Kit"), DataField::Kind::Words, choicesFrom(talents())};
    return list;
}

Troop Medieval::build(const TroopDesign &design) const
{
    return Armoury::troopOf(m_armoury.equip(design.tier, design.talents), design.id, design.name);
}

QList<int> Medieval::unitSizes(const Troop &troop) const
{
    return {m_armoury.warriorOf(troop).base->isHero() ? 1 : troop.mounted ? 3 : 5, 1};
}

QList<CheckRule> Medieval::listRules() const
{
    return {{"kit", Tr::tr("Only kit that a profile allows"), "builder"},
            {"defence-cap", Tr::tr("The highest Defence"), "builder"},
            {"hero-points", Tr::tr("Might, Will and Fate total 4 to 7"), "building-heroes"},
            {"faction", Tr::tr("Troops of one army"), "points"},
            {"missile-share", Tr::tr("At most a third with missiles"), "missile-weapons"},
            {"elite-share", Tr::tr("At most a fifth elite"), "builder"},
            {"banners", Tr::tr("One banner for each hero"), "banners"}};
}

void Medieval::checkWarrior(const Warrior &warrior, const Unit &unit, const Force &force,
                            const Complain &complain) const
{
    const Base &base = *warrior.base;
    for (const QString &fault : warrior.faults)
        complain("kit", {unit.id}, fault + u'.');
    const int defence
        = std::max(warrior.uncappedDefence(Hindrance::Melee), warrior.uncappedDefence(Hindrance::Missiles));
    if (base.isBuilders() && defence > base.highestDefence)
        complain("defence-cap", {unit.id},
                 Tr::tr("the kit of a %1 gives Defence %2; the highest is %3.")
                     .arg(base.name.toLower())
                     .arg(defence)
                     .arg(base.highestDefence));
    if (const int total = warrior.values.might + warrior.values.will + warrior.values.fate; total > 7)
        complain("hero-points", {unit.id}, Tr::tr("a hero's Might, Will and Fate total %1; the most is 7.").arg(total));
    const Faction &army = *findById(catalogue().factions, force.faction);
    if (!army.troops.isEmpty() && !base.isBuilders() && !base.isHero() && !base.id.isEmpty()
        && !army.troops.contains(base.id))
        complain("faction", {unit.id}, Tr::tr("%1 are not in the list of %2.").arg(base.name, army.name));
}

void Medieval::checkForce(const Scenario &scenario, const Force &force, const Complain &complain) const
{
    int models = 0;
    int shooters = 0;
    int elites = 0;
    int heroes = 0;
    int banners = 0;
    for (const Unit &unit : force.units) {
        const TroopDesign *design = findById(scenario.customTroops, unit.troop);
        const Warrior warrior = design ? m_armoury.equip(design->tier, design->talents)
                                       : m_armoury.warriorOf(troopOf(*this, scenario, unit));
        checkWarrior(warrior, unit, force, complain);
        models += unit.models;
        shooters += warrior.missileWeapon() ? unit.models : 0;
        elites += warrior.base->id == "elite" || warrior.has("swiss-elite") ? unit.models : 0;
        heroes += warrior.base->isHero() ? unit.models : 0;
        banners += warrior.has("banner") ? unit.models : 0;
    }
    if (3 * shooters > models)
        complain(
            "missile-share", {},
            Tr::tr("%1 of %2 models have missile weapons; at most %3 may.").arg(shooters).arg(models).arg(models / 3));
    if (5 * elites > models)
        complain("elite-share", {},
                 Tr::tr("%1 of %2 models are elite; at most %3 may be.").arg(elites).arg(models).arg(models / 5));
    if (banners > heroes)
        complain("banners", {},
                 Tr::tr("there are %n banner(s); one for each hero allows %1.", nullptr, banners).arg(heroes));
}

QList<Reach> Medieval::reaches(const Table::Body &body) const
{
    constexpr double inch = centimetresPer(LengthUnit::Inch);
    QList<Reach> all{{Reach::Kind::Charge, Tr::tr("Move, charge"), (body.type.mounted ? 10 : 6) * inch}};
    if (const Item *weapon = m_armoury.warriorOf(body.type).missileWeapon())
        all << Reach{Reach::Kind::Missile, weapon->name, weapon->range * inch};
    return all;
}

QList<Engagement> Medieval::matchUps(const Table::Body &from, const Table::Body &to) const
{
    const auto between = [&](const QString &first, const QString &second) {
        return QHash<QString, InputValue>{{first + ".troop", from.type.tier.id},
                                          {first + ".kit", idsOf(from.type.talents)},
                                          {second + ".troop", to.type.tier.id},
                                          {second + ".kit", idsOf(to.type.talents)}};
    };
    Engagement duel{"duel", between("attacker", "defender"), {}, {Tr::tr("one model charging one")}};
    Engagement shot{"shot", between("shooter", "target"), {}, {Tr::tr("every model shooting once")}};
    duel.inputs["charge"] = true;
    for (const auto &[side, body] :
         {std::pair(QStringLiteral("attacker."), &from), std::pair(QStringLiteral("defender."), &to)}) {
        const QMap<QString, int> &figures = body->type.figures;
        const auto left = [body = body, &figures](const char *pool) {
            return std::min(figures[pool], pointsOf(*body, body->type, pool));
        };
        duel.inputs[side + "might"] = std::min(6, left("might"));
        duel.inputs[side + "fateSpent"] = figures["fate"] - left("fate");
        duel.inputs[side + "woundsTaken"] = body->type.woundsOf(body->models) - woundsLeftOf(body->type, *body);
        for (const char *condition : duelConditions)
            duel.inputs[side + condition] = body->state.conditions.contains(condition);
    }
    if (duel.inputs["attacker.might"] != InputValue(0) || duel.inputs["defender.might"] != InputValue(0))
        duel.remarks << Tr::tr("heroes spending their Might");
    shot.inputs["shots"] = from.models;
    return {duel, shot};
}

QList<Engagement> Medieval::engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                        LengthUnit unit) const
{
    QList<Engagement> both = matchUps(from, to);
    checkReachAndSight(both[0], table, from, to, reaches(from).at(0), "movement", unit);
    if (from.type.shoots)
        checkReachAndSight(both[1], table, from, to, reaches(from).at(1), "shooting", unit);
    // What the shooters stand right behind is not in their way.
    const auto obstacles = std::ranges::count_if(table.pieces, [&](const Table::Piece &piece) {
        return piece.type.going == Going::Defensible && piece.ground.isCrossedBy({from.centre(), to.centre()})
               && piece.ground.gapTo(from.ground).length() > from.type.base.width();
    });
    both[1].inputs["inTheWay"] = int(std::min<qsizetype>(obstacles, 10));
    return both;
}

} // namespace fyrd::medieval
