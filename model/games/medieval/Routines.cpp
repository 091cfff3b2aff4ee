#include "Routines.h"

#include "Fights.h"
#include "model/base/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/ReachRules.h"

namespace fyrd::medieval {

QList<Routine> Routines::routinesOf(const Scenario &table, const Unit &unit) const
{
    if (!unit.isDeployed() || unit.modelsLeft() == 0)
        return {};
    QList<Routine> routines{{"duel", Tr::tr("Duel"), "duel", true}};
    if (troopOf(m_game, table, unit).shoots)
        routines << Routine{"shot", Tr::tr("Shoot"), "shooting", true};
    return routines << Routine{"courage", Tr::tr("Test Courage"), "courage"};
}

QList<Condition> Routines::conditions(const Troop & /*troop*/) const
{
    return {{duelConditions[0], Tr::tr("Shielding"), "shielding", true},
            {duelConditions[1], Tr::tr("Trapped"), "trapped", true},
            {duelConditions[2], Tr::tr("Near a banner"), "banners", true}};
}

void Routines::describe(const Scenario &table, BattleStanding &standing) const
{
    for (const Force &force : table.forces) {
        int models = 0;
        int left = 0;
        for (const Unit &unit : force.units) {
            models += unit.models;
            left += unit.modelsLeft();
        }
        if (left > 0 && 2 * left <= models)
            standing.score << Tr::tr("%1: down to half, with %2 of %3 models left.")
                                  .arg(titleOf(m_game, force))
                                  .arg(left)
                                  .arg(models);
    }
}

int Routines::askForSupport(Umpire &umpire, const Table::Body &fighter) const
{
    // The fighter may not have been moved on the screen, so any friend who stands near him may have come too.
    constexpr double near = 3 * centimetresPer(LengthUnit::Inch);
    int pikes = 0;
    int spears = 0;
    for (const Table::Body &body : umpire.bodies(fighter.role)) {
        const Warrior warrior = m_armoury.warriorOf(body.type);
        if (warrior.isMounted() || body.ground.gapTo(fighter.ground).length() > near)
            continue;
        const int others = body.models - int(body.id == fighter.id);
        pikes += warrior.has("pike") ? others : 0;
        spears += warrior.has("spear") || warrior.has("halberd") ? others : 0;
    }
    const int most = std::min(2, pikes + std::min(1, spears));
    if (most == 0 || fighter.type.mounted || fighter.state.conditions.contains("shielding"))
        return 0;
    return umpire.choose(QStringList{Tr::tr("Nobody"), Tr::tr("One"), Tr::tr("Two")}.first(most + 1),
                         {Tr::tr("How many support %1?").arg(umpire.titleOf(fighter.id)), "support", fighter.id});
}

Result<> Routines::run(const GivenOrder &routine, Umpire &umpire) const
{
    const Table &table = umpire.start();
    const Table::Body &own = *findById(table.bodies, routine.unit);
    if (routine.order == u"courage") {
        testCourage(umpire, own.id, m_armoury.warriorOf(own.type).values.courage);
        return {};
    }
    const Table::Body &enemy = *findById(table.bodies, routine.target);
    const QList<Engagement> engagements = m_game.reachRules()->engagements(table, own, enemy, LengthUnit::Inch);
    Request request = std::ranges::find(engagements, routine.order, &Engagement::procedure)
                          ->request(m_game, table.scenario.rulings);
    umpire.unit(own.id).state.activated = true;
    if (routine.order == u"shot") {
        const bool isBehindStakes
            = m_armoury.warriorOf(own.type).base->has.contains("longbow")
              && std::ranges::any_of(table.pieces, [&](const Table::Piece &piece) {
                     return (piece.type.look == TerrainLook::Stakes || piece.type.look == TerrainLook::Pits)
                            && piece.ground.gapTo(own.ground).length() <= 2 * own.type.base.width();
                 });
        request.set("twoShots",
                    isBehindStakes
                        && umpire.agrees({Tr::tr("Have they stood still behind their defences, to shoot twice?"),
                                          "two-shots", own.id}));
        return readShot(m_armoury, request)
            .map([&](const Volley &volley) { shoot(umpire, own.id, enemy.id, volley); })
            .map_error([](const Refusal &refusal) { return refusal.reason; });
    }
    request.set("attacker.support", askForSupport(umpire, own));
    request.set("defender.support", askForSupport(umpire, enemy));
    return readDuel(m_armoury, request)
        .map([&](const std::array<Duellist, 2> &both) { fightDuel(umpire, {own.id, enemy.id}, both); })
        .map_error([](const Refusal &refusal) { return refusal.reason; });
}

} // namespace fyrd::medieval
