#include "Lineup.h"

namespace fyrd::brytenwalda {

Lineup::Lineup(const Ground &ground, const BattleState &state, int unit, MeleePair charge)
    : units(state.meleeOf(unit))
{
    for (const Role role : {Role::Attacker, Role::Defender}) {
        for (const int each : std::as_const(units[role])) {
            const Formation &self = state.units[each];
            const int opponent = state.opponentOf(each);
            participants[role] << Participant{&self, self.models,
                                              each == charge.charger  ? Footing::Charging
                                              : each == charge.target ? Footing::Charged
                                                                      : Footing::Locked,
                                              vantageOf(ground, self, state.units[opponent].centre()),
                                              int(units[opposite(role)].indexOf(opponent))};
        }
    }
}

} // namespace fyrd::brytenwalda
