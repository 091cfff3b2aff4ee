#include "Situation.h"

#include "model/base/Numbers.h"

#include <algorithm>
#include <cmath>

namespace fyrd::brytenwalda {

ChargeSituation ChargeSituation::inTheOpen(const Combatant &attacker, const Combatant &defender)
{
    ChargeSituation situation{{attacker}, {defender}, {.orderCheck = false}};
    situation.attacker.marching = situation.attacker.shieldwall = false;
    return situation;
}

ChargeSituation ChargeSituation::on(const Position &position, const Onset &onset, const Formation &target,
                                    QPointF heading)
{
    ChargeSituation situation = inTheOpen(onset.charger, target);
    situation.attacker.vantage = onset.chargersVantage;
    situation.defender.vantage = onset.targetsVantage;
    levelHills(situation.attacker.vantage, situation.defender.vantage);

    // Lengths are rounded as a form would hold them. The room is rounded down, so that the flight stays fatal.
    Charge &charge = situation.charge;
    charge.distance = roundedTo(std::clamp(onset.distance, 0.0, reachOf(onset.charger, Gait::Charge)), 2);
    if (!charge.catches(onset.charger, target, Reaction::Flee)) {
        if (const auto flight = fatalFlight(position, onset.charger, target, charge.distance, heading, Reaction::Flee))
            charge.room = std::floor(*flight * 100) / 100;
    }
    if (target.fleeing) {
        charge.reaction = Reaction::Flee;
        situation.defenderChooses = false;
    }
    return situation;
}

void levelHills(Vantage &first, Vantage &second)
{
    if (first.uphill && second.uphill)
        first.uphill = second.uphill = false;
}

} // namespace fyrd::brytenwalda
