#include "Charge.h"

#include "Shooting.h"

namespace fyrd::brytenwalda {

namespace {

/// Begins the melee, with a Bold unit having spent it as often as it failed its check on the way in.
void closeIn(Melee &melee, Melee::State state, const Approach &approach, double chance)
{
    const double attackerKeeps = state[0].bold ? approach.order.passes : 0;
    const double defenderKeeps = state[1].bold ? approach.nerve.passes : 0;
    for (const bool attackerBold : {false, true}) {
        for (const bool defenderBold : {false, true}) {
            state[0].bold = attackerBold;
            state[1].bold = defenderBold;
            melee.begin(state, chance * (attackerBold ? attackerKeeps : 1 - attackerKeeps)
                                   * (defenderBold ? defenderKeeps : 1 - defenderKeeps));
        }
    }
}

std::array<double, 2> temperanceAfter(const CheckOdds &check, const Fighter &unit)
{
    return {unit.bold ? check.temperanceIfFailed : check.temperanceLeft, check.temperanceLeft};
}

} // namespace

bool Charge::catches(const Combatant &attacker, const Combatant &defender, Reaction how) const
{
    const Fate fate = how == Reaction::ShootAndFlee ? ifShootingAndFleeing : ifFleeing;
    return fate == Fate::ByDistance ? chargeReaches(attacker, distance + flightFromCharge(defender, how))
                                    : fate == Fate::Lost;
}

Approach playCharge(Melee &melee, const Fighter &attacker, const Fighter &defender, const Charge &charge)
{
    const Approach approach{
        .order = oddsOf(orderCheck(attacker, !charge.orderCheck), attacker.temperance()),
        .nerve = oddsOf(stays(charge.reaction) ? nerveCheck(defender, attacker) : std::nullopt, defender.temperance())};

    const auto flee = [&](Reaction reaction, int attackersLeft, double chance) {
        if (charge.catches(attacker, defender, reaction))
            melee.end(MeleeEnd::DefenderCaught, {attackersLeft, 0}, chance);
        else
            melee.end(MeleeEnd::DefenderEscaped, {attackersLeft, defender.models}, chance);
    };

    const double obeys = approach.order.passesFor(attacker);
    const double dares = approach.nerve.passesFor(defender);
    melee.end(MeleeEnd::OrderFailed, {attacker.models, defender.models}, 1 - obeys);
    flee(Reaction::Flee, attacker.models, obeys * (1 - dares));

    const Casualties shotDown = casualtiesOf(
        shoots(charge.reaction) ? shoot(defender, attacker, Distribution::certain(reactionPenalty), charge.shotChecks)
                                : Shot{.misses = 1},
        attacker);
    shotDown.forEach([&](int lost, bool favorLeft, double shotChance) {
        const double chance = obeys * dares * shotChance;
        const int left = attacker.models - lost;
        if (left == 0)
            melee.end(MeleeEnd::AttackerDestroyed, {0, defender.models}, chance);
        else if (stays(charge.reaction))
            closeIn(melee, {Strength{left, attacker.bold, favorLeft}, Strength::of(defender)}, approach, chance);
        else
            flee(charge.reaction, left, chance);
    });

    // The checks above and the first round share a turn, and so one use of Temperance.
    Melee::Stances stances = melee.stances(Footing::Charging, Footing::Charged);
    stances[0].temperance = temperanceAfter(approach.order, attacker);
    stances[1].temperance = temperanceAfter(approach.nerve, defender);
    melee.fightRound(stances);
    return approach;
}

} // namespace fyrd::brytenwalda
