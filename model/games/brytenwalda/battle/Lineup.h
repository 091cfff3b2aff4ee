#pragma once

#include "Battlefield.h"
#include "model/games/brytenwalda/rules/Round.h"

namespace fyrd::brytenwalda {

/// The two sides of one round of melee, ready for the rules of a round. It points into the state.
struct Lineup {
    /// Of the melee that \a unit is in. If the round begins with a \a charge, that must be among the state's bouts.
    Lineup(const Ground &ground, const BattleState &state, int unit, MeleePair charge = {});

    Side side(Role role) const { return {participants[role].data(), size_t(participants[role].size())}; }

    ByRole<BattleState::Few<int>> units; ///< Each side's lead first.
    ByRole<SmallList<Participant, 4>> participants; ///< In the same order.
};

} // namespace fyrd::brytenwalda
