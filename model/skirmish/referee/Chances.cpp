#include "Chances.h"

#include "model/base/Numbers.h"
#include "model/engine/referee/CommonPlans.h"

namespace fyrd::skirmish {

namespace {

void addAttackOdds(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action)
{
    const Prospect prospect = field.rules->prospectOf(attackOf(field, state, action), {});
    const auto add = [&](const QString &of, double chance, bool isAlways = false) {
        if (chance > 0 || isAlways)
            plan.odds << Plan::Chance{of, prospect.obeys * chance};
    };
    add(Tr::tr("It does harm"), prospect.target.hurt, true);
    add(Tr::tr("The enemy is shaken"), prospect.target.shaken);
    add(Tr::tr("The enemy is destroyed or routs"), prospect.target.gone);
    add(Tr::tr("It is shaken"), prospect.actor.shaken);
    add(Tr::tr("It is destroyed or routs"), prospect.actor.gone);
    const auto meanOf = [&](const Prospect::Fate &fate, int unit) {
        return formatNumber(prospect.obeys * fate.wounds, 1) + u' ' + nameOfWounds(state.units[unit].profile->troop);
    };
    plan.losses = prospect.actor.wounds > 0
                      ? Tr::tr("On average the enemy loses %1, and it loses %2.")
                            .arg(meanOf(prospect.target, action.target), meanOf(prospect.actor, action.unit))
                      : Tr::tr("On average the enemy loses %1.").arg(meanOf(prospect.target, action.target));
    if (const Formation &target = state.units[action.target];
        charges(action.order) && target.profile->mayEvade && !target.shaken)
        plan.caveat = Tr::tr("This is if the enemy doesn't give way.");
}

} // namespace

void addOdds(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action)
{
    try {
        if (action.target != nobody)
            addAttackOdds(plan, field, state, action);
        const bool isRolled
            = action.order != Order::Stand && action.order != Order::PutDown && action.order != Order::BreakRanks;
        if (const double obeys
            = isRolled ? field.rules->chanceToObey(fighterOf(field, state, action.unit), action.order) : 1;
            obeys < 1)
            plan.odds << Plan::Chance{field.style.failureEndsTurn ? Tr::tr("The order fails, and ends the turn")
                                                                  : Tr::tr("The order fails"),
                                      1 - obeys};
    } catch (const Breakdown &breakdown) {
        plan.caveat = breakdown.fault;
    }
}

QList<Plan::Threat> threatsTo(const RefereedSkirmish &battle, const BattleState &state, int unit)
{
    constexpr qsizetype mostThreats = 5;
    const Position position = battle.field().positionOf(state);
    const Formation &self = state.units[unit];
    QList<Action> attacks;
    for (const Formation &foe : state.units) {
        if (!foe.isEnemyOf(self) || foe.shaken)
            continue;
        if (chargeLineOf(position, foe, self))
            attacks << Action{.unit = state.indexOf(&foe), .order = Order::Charge, .target = unit};
        if (!objectionToShot(position, foe, foe.box, self))
            attacks << Action{.unit = state.indexOf(&foe), .order = Order::Shoot, .target = unit};
    }
    const auto lineOf = [&](const Action &attack) { return QLineF(state.units[attack.unit].centre(), self.centre()); };
    std::ranges::stable_sort(attacks, {}, [&](const Action &attack) { return lineOf(attack).length(); });

    QList<Plan::Threat> threats;
    for (const Action &attack : attacks.mid(0, mostThreats)) {
        Plan plan;
        addOdds(plan, battle.field(), state, attack);
        const bool isCharge = attack.order == Order::Charge;
        const QString text = isCharge ? Tr::tr("%1 could charge it, and would do harm %2.")
                                      : Tr::tr("%1 could shoot at it, and would do harm %2.");
        threats << Plan::Threat{lineOf(attack), isCharge,
                                text.arg(battle.titleOf(attack.unit), formatChance(plan.odds.value(0).chance))};
    }
    return threats;
}

ThreatenedGround threatenedGroundOf(const Battlefield &field, const BattleState &state, Role side)
{
    const Position position = field.positionOf(state);
    ThreatenedGround ground;
    for (const Formation &unit : state.units) {
        if (unit.side != side || !unit.isFree())
            continue;
        const auto chargeAlong = [&](QPointF direction) {
            const Ray path{unit.centre(), direction,
                           std::min(reachOf(field.style, unit, Order::Charge), unit.effects.sight)};
            return lengthWithin(position, unit, path, allowanceOf(field.style, unit, Order::Charge))
                   + unit.box.extent(direction);
        };
        if (field.style.hasMelee && !isForbidden(unit, Order::Charge))
            ground.byCharges << fanOf(unit.centre(), chargeAlong);
        if (unit.range() > 0 && !isForbidden(unit, Order::Shoot))
            ground.byShots << fanOf(unit.centre(), [&](QPointF direction) {
                return shotAlong(field.ground, unit.box, unit.range(), direction);
            });
    }
    return ground;
}

} // namespace fyrd::skirmish
