#include "Coasts.h"

#include "Combat.h"
#include "PlayedRules.h"
#include "model/base/Tr.h"
#include "model/reference/Markdown.h"
#include "model/scenario/Geometry.h"

namespace fyrd::coasts {

Coasts::Coasts(const GameFolder &folder)
    : SkirmishGame(folder)
    , m_groups(loadGroups(folder))
{
    for (const Group &group : std::as_const(m_groups))
        m_troops << troopFrom(group);
    addProcedures(makeProcedures(m_groups, m_troops));
    setRules(playedRulesOf(m_groups));
}

Troop Coasts::troopFrom(const Group &group) const
{
    const bool mounted = group.has("defiant");
    Troop troop{
        .id = group.id,
        .name = group.name,
        .article = group.id,
        .tier = {.name = Tr::tr("Group")},
        .stats
        = {{Tr::tr("Melee"), QStringLiteral("%1+/%2+/%3+").arg(group.melee).arg(group.attack).arg(group.defend)},
           {Tr::tr("Move", "a distance"), QStringLiteral("%1+/%2").arg(group.move).arg(group.distance)},
           {Tr::tr("Missile"),
            group.range > 0 ? QStringLiteral("%1+/%2+/%3").arg(group.missile).arg(group.shoot).arg(group.range) : "–"},
           {Tr::tr("FS", "Fighting Strength"), QString::number(group.strength)},
           {Tr::tr("R", "Resolve"), QString::number(group.resolve) + u'+'},
           {Tr::tr("T", "Toughness"), QString::number(group.toughness)}},
        .price = group.points,
        .base = mounted ? QSizeF(4, 4) : QSizeF(2.5, 2.5),
        .mounted = mounted,
        .shoots = group.range > 0,
        .roundBases = true,
        .pricedWhole = true};
    troop.strength = group.strength;
    for (const GroupFigure &each : groupFigures)
        troop.figures[each.id] = group.*each.figure;
    for (const QString &trait : group.traits)
        troop.talents << TroopPart{trait, article(trait) ? article(trait)->title : trait, trait};
    return troop;
}

std::optional<DataList> Coasts::troopList() const
{
    DataList list{Tr::tr("Troops"), "groups.json", "groups", {{"name", Tr::tr("Name")}}};
    list.addNumbers({{"models", Tr::tr("Models"), 12},
                     {"points", Tr::tr("Points"), 4},
                     {"melee", Tr::tr("Order to attack"), 6},
                     {"attack", Tr::tr("Hits when attacking"), 5},
                     {"defend", Tr::tr("Hits when defending"), 4},
                     {"move", Tr::tr("Order to move"), 5},
                     {"distance", Tr::tr("Move", "a distance"), 6},
                     {"missile", Tr::tr("Order to shoot"), 12},
                     {"shoot", Tr::tr("Hits when shooting"), 6},
                     {"range", Tr::tr("Range"), 0},
                     {"strength", Tr::tr("Fighting Strength"), 12},
                     {"resolve", Tr::tr("Resolve"), 4},
                     {"toughness", Tr::tr("Toughness"), 2}});
    list.fields += {{"small", Tr::tr("Rolls half the dice"), DataField::Kind::Flag},
                    {"traits", Tr::tr("Traits"), DataField::Kind::Words}};
    return list;
}

Troop Coasts::build(const TroopDesign &design) const
{
    return troopFrom({design.id, design.name});
}

std::optional<QString> Coasts::fact(const QString &article, const QString &name) const
{
    const Troop *troop = findById(m_troops, article);
    if (!troop || name != "profile")
        return std::nullopt;
    QList<QStringList> rows{{Tr::tr("Points"), QString::number(troop->price)},
                            {Tr::tr("Models"), QString::number(unitSizes(*troop).first())}};
    for (const Troop::Stat &stat : troop->stats)
        rows << QStringList{markdownLink(stat.label, "profiles"), stat.value};
    return markdownGrid(rows << QStringList{Tr::tr("Traits"), troop->talentLinks()});
}

QList<int> Coasts::unitSizes(const Troop &troop) const
{
    const Group *group = findById(m_groups, troop.id);
    return {group ? group->models : 1};
}

QList<CheckRule> Coasts::listRules() const
{
    return {{"group-count", Tr::tr("Two to eight Groups"), "companies"},
            {"captain", Tr::tr("Exactly one Captain"), "captain"},
            {"unit-size", Tr::tr("A Group's number of models"), "profiles"}};
}

void Coasts::checkForce(const Scenario & /*scenario*/, const Force &force, const Complain &complain) const
{
    if (force.units.size() < 2 || force.units.size() > 8)
        complain("group-count", {},
                 Tr::tr("the Company has %n Group(s); it needs 2 to 8.", nullptr, int(force.units.size())));
    int captains = 0;
    for (const Unit &unit : force.units) {
        captains += int(unit.heroes.size());
        if (const Group *group = findById(m_groups, unit.troop); group && group->models != unit.models)
            complain("unit-size", {unit.id},
                     Tr::tr("a Group of %1 has %2 models, not %3.")
                         .arg(group->name, QString::number(group->models), QString::number(unit.models)));
    }
    if (captains != 1)
        complain("captain", {}, Tr::tr("the Company has %n Captain(s); it needs exactly 1.", nullptr, captains));
}

QList<Reach> Coasts::reaches(const Table::Body &body) const
{
    QList<Reach> all = playedReaches(body);
    if (!body.heroes.isEmpty())
        all << Reach{Reach::Kind::Command, Tr::tr("Captain"), captainsReach};
    return all;
}

QList<Engagement> Coasts::matchUps(const Table::Body &from, const Table::Body &to) const
{
    const bool known = findById(m_groups, from.troop) && findById(m_groups, to.troop);
    const auto refusal = known ? std::nullopt : std::optional(Refusal{Tr::tr("The troop is in no list."), "profiles"});
    const QStringList remarks{Tr::tr("with the order's roll"),
                              Tr::tr("the Captain's +1 to Resolve only for his own Group")};
    const auto sides = [&](const QString &actor, const QString &target) {
        QHash<QString, InputValue> inputs;
        for (const auto &[side, body] : {std::pair(actor, &from), {target, &to}}) {
            inputs[side + ".group"] = body->troop;
            inputs[side + ".resolveBonus"] = int(!body->heroes.isEmpty());
            if (const Group *group = findById(m_groups, body->troop); group && body->type.strength < group->strength)
                inputs[side + ".fs"] = body->type.strength;
        }
        return inputs;
    };
    return {{"attack", sides("attacker", "defender"), refusal, remarks},
            {"shot", sides("shooter", "target"), refusal, remarks}};
}

QList<Engagement> Coasts::engagements(const Table &table, const Table::Body &from, const Table::Body &to,
                                      LengthUnit unit) const
{
    const QList<Engagement> anywhere = matchUps(from, to);
    if (anywhere.first().refusal)
        return anywhere;
    return {playedEngagement(table, from, to, skirmish::Order::Charge, unit),
            playedEngagement(table, from, to, skirmish::Order::Shoot, unit)};
}

QList<Choice> Coasts::ownStats() const
{
    const DataList list = *troopList();
    QList<Choice> stats;
    for (const DataField &field : list.fields) {
        if (findById(groupFigures, field.key) && field.key != "strength")
            stats << Choice{field.key, field.label};
    }
    return stats;
}

} // namespace fyrd::coasts
