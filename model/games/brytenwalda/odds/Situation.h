#pragma once

#include "Charge.h"

namespace fyrd::brytenwalda {

/// All that the odds of a charge depend on. The pointer, the referee and the match-ups take theirs from here, and so
/// agree: the order has been obeyed, and the defender makes its best reaction.
struct ChargeSituation {
    Fighter attacker;
    Fighter defender;
    Charge charge;
    bool defenderChooses = true; ///< If not, the defender makes charge.reaction.

    /// Over open ground, from the usual distance.
    static ChargeSituation inTheOpen(const Combatant &attacker, const Combatant &defender);
    /// Both units are the position's own, and \a target would flee along \a heading. A charge from too far is taken to
    /// be from as far as it reaches.
    static ChargeSituation on(const Position &position, const Formation &charger, const ChargeContact &contact,
                              const Formation &target, QPointF heading);
};

/// Two units that are each on a hill of their own count as level, since the odds allow only one to be uphill.
void levelHills(Vantage &first, Vantage &second);

} // namespace fyrd::brytenwalda
