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
    int rank = 0; ///< How many friends took the job before this unit did.
};

/// Each unit's job; or none, for one that had best just fight.
using Jobs = BattleState::Few<std::optional<Job>>;

/// Shares out the jobs among the units of \a side: again and again, the unit and the job that suit each other best.
Jobs shareOutJobs(const Battlefield &field, const Routes &routes, const BattleState &state, const Armies &armies,
                  const GoalWeights &weights, Role side);
Way wayTo(const Battlefield &field, const Routes &routes, const BattleState &state, const Job &job,
          const Formation &unit);

} // namespace fyrd::brytenwalda
