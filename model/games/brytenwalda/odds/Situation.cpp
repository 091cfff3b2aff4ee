#include "Situation.h"

#include "model/base/Numbers.h"

#include <algorithm>

namespace fyrd::brytenwalda {

ChargeSituation ChargeSituation::inTheOpen(const Combatant &attacker, const Combatant &defender)
{
    ChargeSituation situation{{attacker}, {defender}, {.orderCheck = false}};
    situation.attacker.marching = situation.attacker.shieldwall = false;
    return situation;
}

ChargeSituation ChargeSituation::on(const Position &position, const Formation &charger, const ChargeContact &contact,
                                    const Formation &target, QPointF heading)
{
    ChargeSituation situation = inTheOpen(contact.charger, target);
    situation.attacker.vantage = contact.chargersVantage;
    situation.defender.vantage = contact.targetsVantage;
    levelHills(situation.attacker.vantage, situation.defender.vantage);

    // The distance is rounded as a form would hold it.
    Charge &charge = situation.charge;
    charge.distance = roundedTo(std::clamp(contact.distance, 0.0, reachOf(contact.charger, Gait::Charge)), 2);
    const auto fateOf = [&](Reaction reaction) {
        if (objectionToReaction(target, reaction))
            return Fate::ByDistance;
        const bool isLost = isFlightFatal(position, charger, target, heading, reaction);
        return isLost == charge.catches(contact.charger, target, reaction) ? Fate::ByDistance
               : isLost                                                    ? Fate::Lost
                                                                           : Fate::Escapes;
    };
    charge.ifFleeing = fateOf(Reaction::Flee);
    charge.ifShootingAndFleeing = fateOf(Reaction::ShootAndFlee);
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
