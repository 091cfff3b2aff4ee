#include "Lineup.h"

namespace fyrd::brytenwalda {

Lineup::Lineup(const BattleState &state, int unit, MeleePair charge)
    : units(state.meleeOf(unit))
{
    for (const Role role : {Role::Attacker, Role::Defender}) {
        for (const int each : std::as_const(units[role])) {
            const Formation &self = state.units[each];
            const int opponent = state.opponentOf(each);
            participants[role] << Participant{&self,
                                              self.models,
                                              each == charge.charger  ? Footing::Charging
                                              : each == charge.target ? Footing::Charged
                                                                      : Footing::Locked,
                                              state.vantageOf(each),
                                              int(units[opposite(role)].indexOf(opponent)),
                                              self.charged};
        }
    }
}

} // namespace fyrd::brytenwalda
