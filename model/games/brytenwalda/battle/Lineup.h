#pragma once

#include "BattleState.h"
#include "model/games/brytenwalda/rules/Round.h"

namespace fyrd::brytenwalda {

/// The two sides of one round of melee, ready for the rules of a round. Holds pointers into the state.
struct Lineup {
    /// Lines up the melee that \a unit is in. A \a charge that begins the round must be among the state's pairs.
    Lineup(const BattleState &state, int unit, MeleePair charge = {});

    Side side(Role role) const { return {participants[role].data(), size_t(participants[role].size())}; }

    ByRole<Few<int>> units; ///< Each side's lead first.
    ByRole<SmallList<Participant, 4>> participants; ///< In the same order as the units.
};

} // namespace fyrd::brytenwalda
