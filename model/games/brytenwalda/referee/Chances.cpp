#include "Chances.h"

#include "model/base/Tr.h"
#include "model/games/brytenwalda/battle/Lineup.h"
#include "model/games/brytenwalda/battle/Orders.h"
#include "model/games/brytenwalda/odds/MultipleCombat.h"
#include "model/games/brytenwalda/odds/Shooting.h"
#include "model/games/brytenwalda/odds/Solvers.h"

namespace fyrd::brytenwalda {

namespace {

/// The chance that \a unit passes \a check, with whatever it has left to spend on it.
double chanceOf(const std::optional<QualityCheck> &check, const BattleState &state, int unit)
{
    const Fighter self{state.units[unit]};
    return oddsOf(check, state.records[unit].usedTemperance ? 0 : self.temperance()).passesFor(self);
}

/// Handles any number of units. A melee among more than two can't be followed to its finish, so this is one round.
void addRound(Plan &plan, const Battlefield &field, const BattleState &state, MeleePair pair, MeleePair charge)
{
    const Lineup lineup(state, pair.charger, charge);
    const auto sideOf = [&](int unit) { return lineup.side(state.units[unit].side); };
    const OpposedRoll opposed(totalOf(scoreOf(sideOf(pair.charger), sideOf(pair.target), field.meleeStat)),
                              totalOf(scoreOf(sideOf(pair.target), sideOf(pair.charger), field.meleeStat)));
    const auto breaks = [&](int unit, const Distribution &margins) {
        const Stance stance(sideOf(unit)[size_t(lineup.units[state.units[unit].side].indexOf(unit))],
                            sideOf(pair.opponentOf(unit)), field.meleeStat);
        double sum = 0;
        margins.forEach(
            [&](int times, double chance) { sum += chance * Beaten(stance, times).lossesIfBroken.total(); });
        return sum;
    };
    plan.odds = {{Tr::tr("Its side wins the round"), opposed.margins[0].total()},
                 {Tr::tr("The enemy breaks or is destroyed"), breaks(pair.target, opposed.margins[0])},
                 {Tr::tr("It breaks or is destroyed itself"), breaks(pair.charger, opposed.margins[1])}};
    plan.caveat = Tr::tr("One round, among %n unit(s).", nullptr,
                         int(sideOf(pair.charger).size() + sideOf(pair.target).size()));
}

void addCharge(Plan &plan, const Battlefield &field, BattleState state, int unit, int target)
{
    const Formation &self = state.units[unit];
    const Formation &foe = state.units[target];
    const Position position = field.positionOf(state);
    const ChargeContact contact = contactOf(field.ground, self, foe, chargeMove(position, self, foe),
                                            [&](const Box &place) { return field.effectsOn(state, unit, place); });
    auto situation = ChargeSituation::on(position, self, contact, foe,
                                         foe.fleeing ? state.records[target].flight : headingAwayFrom(self, foe));
    if (foe.fleeing) {
        const bool isLost = situation.charge.catches(self, foe, Reaction::Flee);
        plan.odds = {{Tr::tr("The fugitives are caught, or driven off the table"), isLost ? 1.0 : 0.0}};
        return;
    }
    if (foe.engaged || std::max(self.models, foe.models) > maxModels) {
        state.units[unit] = contact.charger;
        state.engage(field.ground, unit, target);
        addRound(plan, field, state, {unit, target}, {unit, target});
        return;
    }

    situation.charge.shotChecks = field.shotChecks;
    const Odds odds = oddsOfCharge(situation, field.meleeStat, Input::unlimited);
    plan.odds = {{Tr::tr("The enemy is driven off or destroyed"), odds.successChance()},
                 {Tr::tr("It is beaten itself"), odds.setbackChance()}};
    plan.caveat = Tr::tr("Fought to the finish.") + u' ' + describeReaction(odds);
}

void addShot(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action)
{
    Distribution support = Distribution::certain(0);
    for (const int supporter : action.supporters) {
        const double joins = chanceOf(linkCheck(state.units[supporter]), state, supporter);
        Distribution models;
        models.add(0, 1 - joins);
        models.add(state.units[supporter].models, joins);
        support = support + models;
    }
    const Fighter target{state.units[action.target]};
    const Distribution losses = shoot(Fighter{state.units[action.unit]}, target, support, field.shotChecks).losses();
    plan.odds = {{Tr::tr("The target loses someone"), 1 - losses.exactly(0)},
                 {Tr::tr("It is destroyed"), losses.exactly(target.models)}};
}

} // namespace

void addOdds(Plan &plan, const Battlefield &field, const BattleState &state, const Action &action)
{
    const int unit = action.unit;
    if (action.order == OrderKind::Charge)
        addCharge(plan, field, state, unit, action.target);
    else if (plan.shot)
        addShot(plan, field, state, action);
    else if (!action.order && state.units[unit].engaged)
        addRound(plan, field, state, {unit, state.opponentOf(unit)}, {});

    if (const double fails = action.order ? 1 - chanceOf(orderCheckOf(field, state, unit), state, unit) : 0; fails > 0)
        plan.odds << Plan::Chance{Tr::tr("Before that, the order fails"), fails};
}

} // namespace fyrd::brytenwalda
