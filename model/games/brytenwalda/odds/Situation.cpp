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

ChargeSituation ChargeSituation::on(const Position &position, const ChargeContact &contact, const Formation &target,
                                    QPointF heading)
{
    ChargeSituation situation = inTheOpen(contact.charger, target);
    situation.attacker.vantage = contact.chargersVantage;
    situation.defender.vantage = contact.targetsVantage;
    levelHills(situation.attacker.vantage, situation.defender.vantage);

    // Lengths are rounded as a form would hold them. The room is rounded down, so that the flight stays fatal.
    Charge &charge = situation.charge;
    charge.distance = roundedTo(std::clamp(contact.distance, 0.0, reachOf(contact.charger, Gait::Charge)), 2);
    if (!charge.catches(contact.charger, target, Reaction::Flee)) {
        if (const auto flight
            = fatalFlight(position, contact.charger, target, charge.distance, heading, Reaction::Flee))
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
