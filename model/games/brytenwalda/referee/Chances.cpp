#include "Chances.h"

#include "model/base/Numbers.h"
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

QString lossesInWords(double own, double enemys)
{
    return Tr::tr("On average it loses %1, and the enemy %2.").arg(formatNumber(own, 1), formatNumber(enemys, 1));
}

/// Handles any number of units. A melee among more than two can't be followed to its finish, so this is one round.
void addRound(Plan &plan, const Battlefield &field, const BattleState &state, MeleePair pair, MeleePair charge)
{
    const Lineup lineup(state, pair.charger, charge);
    const auto sideOf = [&](int unit) { return lineup.side(state.units[unit].side); };
    const OpposedRoll opposed(totalOf(scoreOf(sideOf(pair.charger), sideOf(pair.target), field.meleeStat)),
                              totalOf(scoreOf(sideOf(pair.target), sideOf(pair.charger), field.meleeStat)));
    struct Toll {
        double breaks = 0;
        double losses = 0; ///< Before any pursuit.
    };
    const auto tollOn = [&](int unit, const Distribution &defeats, double wins) {
        const Formation &self = state.units[unit];
        const Stance stance(sideOf(unit)[size_t(lineup.units[self.side].indexOf(unit))], sideOf(pair.opponentOf(unit)),
                            field.meleeStat);
        Toll toll{0, wins * stance.lossesAsWinner(self.models, self.favor).losses.mean()};
        defeats.forEach([&](int times, double chance) {
            const Beaten beaten(stance, times);
            toll.breaks += chance * beaten.lossesIfBroken.total();
            toll.losses += chance * beaten.losses.mean();
        });
        return toll;
    };
    const Toll own = tollOn(pair.charger, opposed.margins[1], opposed.margins[0].total());
    const Toll enemys = tollOn(pair.target, opposed.margins[0], opposed.margins[1].total());
    plan.odds = {{Tr::tr("Its side wins the round"), opposed.margins[0].total()},
                 {Tr::tr("The enemy breaks or is destroyed"), enemys.breaks},
                 {Tr::tr("It breaks or is destroyed itself"), own.breaks}};
    plan.losses = lossesInWords(own.losses, enemys.losses);
    plan.caveat = Tr::tr("One round, among %n unit(s).", nullptr,
                         int(sideOf(pair.charger).size() + sideOf(pair.target).size()));
}

ChargeContact contactIn(const Battlefield &field, const BattleState &state, int unit, int target)
{
    const Formation &self = state.units[unit];
    return contactOf(field.ground, self, state.units[target],
                     chargeMove(field.positionOf(state), self, state.units[target]),
                     [&](const Box &place) { return field.effectsOn(state, unit, place); });
}

ChargeSituation situationIn(const Battlefield &field, const BattleState &state, int unit, int target)
{
    const Formation &self = state.units[unit];
    const Formation &foe = state.units[target];
    auto situation = ChargeSituation::on(field.positionOf(state), self, contactIn(field, state, unit, target), foe,
                                         foe.fleeing ? state.records[target].flight : headingAwayFrom(self, foe));
    situation.charge.shotChecks = field.shotChecks;
    return situation;
}

bool isBeyondTheOdds(const BattleState &state, int unit, int target)
{
    return std::max(state.units[unit].models, state.units[target].models) > maxModels;
}

Odds oddsAgainst(Reaction reaction, ChargeSituation situation, const Battlefield &field)
{
    situation.charge.reaction = reaction;
    situation.defenderChooses = false;
    return oddsOfCharge(situation, field.meleeStat, Input::unlimited);
}

void addCharge(Plan &plan, const Battlefield &field, BattleState state, int unit, int target)
{
    const Formation &foe = state.units[target];
    if (foe.fleeing) {
        const bool isLost
            = situationIn(field, state, unit, target).charge.catches(state.units[unit], foe, Reaction::Flee);
        plan.odds = {{Tr::tr("The fugitives are caught, or driven off the table"), isLost ? 1.0 : 0.0}};
        return;
    }
    if (foe.engaged || isBeyondTheOdds(state, unit, target)) {
        state.units[unit] = contactIn(field, state, unit, target).charger;
        state.engage(field.ground, unit, target);
        addRound(plan, field, state, {unit, target}, {unit, target});
        return;
    }
    const Odds odds = oddsOfCharge(situationIn(field, state, unit, target), field.meleeStat, Input::unlimited);
    plan.odds = {{Tr::tr("The enemy is driven off or destroyed"), odds.successChance()},
                 {Tr::tr("It is beaten itself"), odds.setbackChance()}};
    plan.losses = lossesInWords(odds.tallies[0].distribution.mean(), odds.tallies[1].distribution.mean());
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
    plan.losses = Tr::tr("On average the target loses %1.").arg(formatNumber(losses.mean(), 1));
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
        addRound(plan, field, state, {unit, action.target == nobody ? state.opponentOf(unit) : action.target}, {});

    if (const double fails = action.order ? 1 - chanceOf(orderCheckOf(field, state, unit), state, unit) : 0; fails > 0)
        plan.odds << Plan::Chance{Tr::tr("Before that, the order fails"), fails};
}

QString oddsOfReaction(const Battlefield &field, const BattleState &state, int charger, int target, Reaction reaction)
{
    const ChargeSituation situation = situationIn(field, state, charger, target);
    if (!stays(reaction)) {
        return situation.charge.catches(state.units[charger], state.units[target], reaction)
                   ? Tr::tr("It is caught, or leaves the table.")
                   : Tr::tr("It gets away, and must then be rallied.");
    }
    if (isBeyondTheOdds(state, charger, target))
        return {};
    const Odds odds = oddsAgainst(reaction, situation, field);
    return Tr::tr("It wins %1, and loses %2 men on average to the enemy's %3.")
        .arg(formatChance(odds.setbackChance()), formatNumber(odds.tallies[1].distribution.mean(), 1),
             formatNumber(odds.tallies[0].distribution.mean(), 1));
}

double chanceOfHarm(const Battlefield &field, const BattleState &state, const Action &attack)
{
    const Formation &foe = state.units[attack.target];
    const bool isCharge = attack.order == OrderKind::Charge;
    if (isCharge && !foe.engaged && !foe.fleeing && !isBeyondTheOdds(state, attack.unit, attack.target))
        return oddsAgainst(Reaction::Stand, situationIn(field, state, attack.unit, attack.target), field)
            .successChance();
    Plan plan{.shot = isCharge ? std::nullopt : std::optional(QLineF())};
    addOdds(plan, field, state, attack);
    return plan.odds.constFirst().chance;
}

} // namespace fyrd::brytenwalda
