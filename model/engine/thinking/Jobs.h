#pragma once

#include "GoalWeights.h"
#include "Routes.h"

namespace fyrd::brytenwalda {

/// Something that the goals want of a side, which one unit or several may take on.
struct Job {
    enum class Kind { Hold, Work, Deny, Hunt, Leave, Fetch, Carry, Escort, Watch };

    Kind kind = Kind::Hold;
    int goal = 0;
    int token = nobody;
    double weight = 0;
    bool guards = false; ///< The unit stays by the place, and leaves the deed to its friends.
};

/// Each unit's job; or none, for one that had best just fight.
using Jobs = BattleState::Few<std::optional<Job>>;

using JobList = SmallList<Job, 12>;

/// The jobs that the goals give \a side, but for carrying what a unit already has.
JobList jobsOf(const Battlefield &field, const BattleState &state, const GoalWeights &weights, Role side);
/// The side's weightiest goal for the token that \a unit has.
std::optional<Job> carryingJobOf(const Battlefield &field, const BattleState &state, const GoalWeights &weights,
                                 int unit);
Way wayTo(const Battlefield &field, const Routes &routes, const BattleState &state, const Job &job,
          const Formation &unit);

} // namespace fyrd::brytenwalda
