#include "TribalClash.h"

#include "Challenges.h"
#include "UnitCombat.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"

namespace fyrd::solo {

namespace {

constexpr auto showsOff = "kudos";
constexpr auto givesOrder = "order";
constexpr auto hasBegunKey = "hasBegun";
// The source gives neither of these.
constexpr int highChiefsRating = 2;
constexpr double commandRadius = 20 * inch;

constexpr std::array bothTribes{Role::Attacker, Role::Defender};

void rollKudos(Umpire &umpire, const Body &body)
{
    Tribes tribes(umpire);
    const QString title = umpire.titleOf(body.id);
    const int kudos = umpire.rollTotal(2, {Tr::tr("%1: roll two dice for his Kudos.").arg(title), "kudos", body.id});
    tribes.add(body.id, chief::kudos, kudos);
    umpire.tell({Tr::tr("%1 starts with %2 Kudos.").arg(title, QString::number(kudos)), "kudos", body.id});
    const RollTable::Row stunt = umpire.rollOn("stunts", body.id).row;
    const bool falls = stunt.effect == u"fall";
    tribes.add(body.id, chief::kudos, falls ? -stunt.value : stunt.value);
    tribes.add(body.id, chief::crashWounds, int(falls));
    umpire.tell({stunt.text + u'.', "kudos", body.id});
}

void rollCommandPoints(Umpire &umpire, Role side)
{
    const Tribes tribes(umpire);
    const ItemId high = tribes.highChiefOf(side);
    if (high.isEmpty())
        return;
    const QString title = umpire.titleOf(high);
    Sum sum{Tr::tr("Command Points"),
            {{Tr::tr("Die"),
              {},
              umpire.rollOne({Tr::tr("%1: roll a die for his Command Points.").arg(title), "command", high})},
             {Tr::tr("Rating"), "command", highChiefsRating},
             {Tr::tr("Kudos"), "kudos", tribes.count(high, chief::kudos) / 5},
             {Tr::tr("Wounds"), "wounds", -tribes.woundsOf(high)},
             {Tr::tr("Refused challenges"), "command", -tribes.count(high, chief::refusals)},
             {Tr::tr("Retreats"), "command", -tribes.count(high, chief::retreats)}}};
    sum.terms.removeIf([](const Sum::Term &term) { return term.value == 0; });
    const int points = std::max(0, sum.total());
    umpire.unit(high).state.counts[chief::commandPoints] = points;
    umpire.tell({Tr::tr("%1 has %n Command Point(s).", nullptr, points).arg(title), "command", high}).sums = {sum};
}

void rollOutOfCommand(Umpire &umpire, Role side)
{
    const Tribes tribes(umpire);
    for (const Body &body : tribes.chiefsOf(side)) {
        if (tribes.gapToHighChief(body) <= commandRadius)
            continue;
        const QString title = umpire.titleOf(body.id);
        const Umpire::Reading may = umpire.rollOn("out-of-command", body.id);
        QString text = Tr::tr("%1 is out of command: %2.").arg(title, may.row.text);
        if (may.total >= 4)
            text += u' '
                    + (umpire.rollOne(
                           {Tr::tr("%1: roll a die for whether he does.").arg(title), "ad-hoc-decisions", body.id})
                               <= 4
                           ? Tr::tr("He does.")
                           : Tr::tr("He doesn't."));
        umpire.tell({text, "out-of-command", body.id}, EventKind::Order);
    }
}

void blessHeads(Umpire &umpire, Role side)
{
    Tribes tribes(umpire);
    for (const Body &body : tribes.chiefsOf(side)) {
        const bool isAtAltar = std::ranges::any_of(std::as_const(umpire.table.markers), [&](const Marker &marker) {
            return marker.kind == u"altar" && body.ground.distanceTo(marker.position) <= 2 * inch;
        });
        if (isAtAltar && tribes.has(body.id, chief::head) && !tribes.has(body.id, chief::blessing)) {
            tribes.mark(body.id, chief::blessing);
            umpire.tell({Tr::tr("%1 brings a head to the altar, and is blessed.").arg(umpire.titleOf(body.id)),
                         "special-factors", body.id},
                        EventKind::Objective);
        }
    }
}

Result<> order(Umpire &umpire, const ItemId &id)
{
    Tribes tribes(umpire);
    const Role side = umpire.table.forceOf(id)->role;
    const QList<Body> bodies = umpire.bodies(side);
    const Body &body = *findById(bodies, id);
    const ItemId high = tribes.highChiefOf(side);
    const double gap = tribes.gapToHighChief(body);
    const int cost = gap <= 10 * inch + tolerance ? 1 : 2;
    if (high.isEmpty() || tribes.count(high, chief::commandPoints) < cost)
        return failure(Tr::tr("That costs %n Command Point(s), which the High Chief doesn't have.", nullptr, cost));
    tribes.add(high, chief::commandPoints, -cost);
    QString text = Tr::tr("An order to %1 costs %n Command Point(s).", nullptr, cost).arg(umpire.titleOf(id));
    if (gap > 8 * inch + tolerance && !Traits::of(body.type).isChief)
        text += u' ' + umpire.rollOn("warband-obeys", id).row.text + u'.';
    umpire.unit(id).state.activated = true;
    umpire.tell({text, "command", id}, EventKind::Order);
    return {};
}

} // namespace

QList<Routine> TribalClash::routines(const Scenario &table) const
{
    if (!table.battle->memory.contains(hasBegunKey))
        return {{showsOff, Tr::tr("Roll for Kudos"), "kudos"}};
    return {endOfMove("tribal-clash")};
}

QList<Routine> TribalClash::routinesOf(const Scenario &table, const Unit &unit) const
{
    if (!table.battle->memory.contains(hasBegunKey) || !unit.isDeployed() || unit.modelsLeft() == 0)
        return {};
    return {{givesOrder, Tr::tr("Pay for an Order"), "command"}};
}

QList<Condition> TribalClash::conditions(const Troop &troop) const
{
    if (!Traits::of(troop).isChief)
        return {};
    return {{chief::head, Tr::tr("Has a head"), "special-factors"},
            {chief::blessing, Tr::tr("Blessed"), "special-factors"},
            {chief::doubled, Tr::tr("Both doubled"), "special-factors"},
            {chief::skulking, Tr::tr("Skulking"), "unit-combat", true}};
}

void TribalClash::describe(const Scenario &table, BattleStanding &standing) const
{
    for (const Force &force : table.forces) {
        const auto high = std::ranges::find_if(
            force.units, [](const Unit &unit) { return unit.state.counts.contains(chief::commandPoints); });
        if (high != force.units.end() && high->modelsLeft() > 0)
            standing.score << Tr::tr("%1: %2 CP.")
                                  .arg(titleOf(m_game, force),
                                       QString::number(high->state.counts[chief::commandPoints]));
        for (const Unit &unit : force.units) {
            const int combat = unit.state.counts.value(chief::combatWounds);
            if (Traits::of(troopOf(m_game, table, unit)).isChief
                && healthOf(combat, combat + unit.state.counts.value(chief::crashWounds)) != Health::Standing)
                standing.remarks[unit.id] = Tr::tr("Collapsed");
        }
    }
}

Result<> TribalClash::run(const GivenOrder &routine, Umpire &umpire) const
{
    if (routine.order == givesOrder)
        return order(umpire, routine.unit);
    if (routine.order == showsOff) {
        umpire.table.battle->memory[hasBegunKey] = true;
        for (const Body &body : Tribes(umpire).chiefsOf(Role::Attacker) + Tribes(umpire).chiefsOf(Role::Defender))
            rollKudos(umpire, body);
    } else {
        umpire.tell({Tr::tr("The move ends."), "tribal-clash"});
        for (const Role side : bothTribes)
            blessHeads(umpire, side);
        Challenges challenges(umpire);
        challenges.offerAll();
        fightUnitCombats(umpire, challenges.deeds());
        beginNextTurn(umpire.table);
        challenges.withdrawRefusers();
    }
    for (const Role side : bothTribes) {
        rollCommandPoints(umpire, side);
        rollOutOfCommand(umpire, side);
    }
    return {};
}

} // namespace fyrd::solo
