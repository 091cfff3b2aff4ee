#pragma once

#include "Duel.h"
#include "model/odds/Procedure.h"

namespace fyrd::medieval {

/// The duel, the shot and the Courage test. The armoury must outlive them.
QList<Procedure> makeProcedures(const Armoury &armoury);

/// A volley, as a shot's request describes it.
struct Volley {
    int shots = 0;
    int toHit = 0;
    int obstacles = 0;
    int strength = 0;
    int defence = 0;
    const Item *weapon = nullptr; ///< Null if the request gives plain numbers.
    /// What a 1 to shoot must roll to wound the shooter, if his weapon can do that.
    std::optional<WoundRoll> mishap;
};

// These read a request for the procedure of their name, so that its odds and its dice are about the same fight.

tl::expected<std::array<Duellist, 2>, Refusal> readDuel(const Armoury &armoury, const Request &request);
tl::expected<Volley, Refusal> readShot(const Armoury &armoury, const Request &request);

} // namespace fyrd::medieval
