#include "model/games/brytenwalda/referee/Threats.h"

#include "Chances.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/engine/referee/CommonPlans.h"
#include "model/games/brytenwalda/rules/Shots.h"

namespace fyrd::brytenwalda {

namespace {

/// A charger's centre stops at rough ground, but its front reaches a little way in.
double chargeAlong(const Ground &ground, const Formation &unit, QPointF direction)
{
    const Ray path{unit.centre(), direction, std::min(reachOf(unit, Gait::Charge), unit.effects.sight)};
    double length = path.length;
    for (const Patch &patch : ground.patches) {
        if (bars(patch, unit, Gait::Charge))
            length = std::min(length, patch.area.entryOf(path));
    }
    return length == 0 ? 0 : length + unit.box.halfDepth();
}

} // namespace

BattleState afterMove(const Battlefield &field, BattleState state, const Action &move)
{
    Formation &self = state.units[move.unit];
    if (const std::optional<Move> planned
        = planMove(field.positionOf(state), self, move.gait(), move.heading, move.length)) {
        state.disengage(move.unit);
        self.box = planned->to;
        self.marching = move.gait() != Gait::Forward;
        self.movedLately = true;
        self.applyEffects(field.effectsOn(state, move.unit, self.box));
    }
    return state;
}

QList<Action> attacksOn(const Battlefield &field, const BattleState &state, int unit)
{
    // A unit that is pinned now may charge in the next turn.
    BattleState later = state;
    for (int other = 0; other < state.count(); ++other)
        later.units[other].pinned = state.records[other].standsNextTurn;
    const Position position = field.positionOf(later);
    const Formation &self = later.units[unit];
    QList<Action> attacks;
    for (int other = 0; other < state.count(); ++other) {
        const Formation &foe = later.units[other];
        if (!foe.isEnemyOf(self))
            continue;
        if (canCharge(position, foe, self))
            attacks << Action{.unit = other, .order = OrderKind::Charge, .target = unit};
        if (canShoot(position, foe, self))
            attacks << Action{.unit = other, .order = OrderKind::Fire, .target = unit};
    }
    std::ranges::stable_sort(
        attacks, {}, [&](const Action &attack) { return lengthOf(state.units[attack.unit].centre() - self.centre()); });
    return attacks;
}

QList<Plan::Threat> threatsTo(const RefereedBattle &battle, const BattleState &state, int unit)
{
    constexpr qsizetype mostThreats = 5;
    QList<Plan::Threat> threats;
    for (const Action &attack : attacksOn(battle.field(), state, unit).mid(0, mostThreats)) {
        const QLineF line(state.units[attack.unit].centre(), state.units[unit].centre());
        const bool isCharge = attack.order == OrderKind::Charge;
        const bool isNow = state.isWaiting(attack.unit) && !(isCharge && state.units[attack.unit].pinned);
        const QString text = isCharge ? (isNow ? Tr::tr("%1 could charge it now, and would win %2.")
                                               : Tr::tr("%1 could charge it next turn, and would win %2."))
                                      : (isNow ? Tr::tr("%1 could shoot at it now, and would fell someone %2.")
                                               : Tr::tr("%1 could shoot at it next turn, and would fell someone %2."));
        threats << Plan::Threat{
            line, isCharge,
            text.arg(battle.titleOf(attack.unit), formatChance(chanceOfHarm(battle.field(), state, attack)))};
    }
    return threats;
}

ThreatenedGround threatenedGroundOf(const Battlefield &field, const BattleState &state, Role side)
{
    ThreatenedGround ground;
    for (const Formation &unit : state.units) {
        if (unit.side != side || !unit.isOnTable() || unit.engaged || unit.fleeing)
            continue;
        if (!unit.shieldwall && !isForbidden(unit, OrderKind::Charge))
            ground.byCharges << fanOf(unit.centre(),
                                      [&](QPointF direction) { return chargeAlong(field.ground, unit, direction); });
        if (unit.shoots() && !isForbidden(unit, OrderKind::Fire))
            ground.byShots << fanOf(unit.centre(), [&](QPointF direction) {
                return shotAlong(field.ground, unit.box, std::min(unit.profile.range(), unit.effects.sight), direction);
            });
    }
    return ground;
}

} // namespace fyrd::brytenwalda
