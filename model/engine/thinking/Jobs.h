#pragma once

#include "GoalWeights.h"
#include "model/engine/ground/Atlas.h"

namespace fyrd {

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
using Jobs = Few<std::optional<Job>>;

using JobList = SmallList<Job, 12>;

/// The jobs that the goals give \a side, but for carrying what a unit already has.
JobList jobsOf(const CommonField &field, const TermsState &state, const Armies &armies, const GoalWeights &weights,
               Role side);
/// The side's weightiest goal for the token that \a unit has.
std::optional<Job> carryingJobOf(const CommonField &field, const TermsState &state, const GoalWeights &weights,
                                 int unit);
/// The way for a unit of \a side that goes by this \a atlas.
template<typename State>
Way wayTo(const CommonField &field, const Atlas &atlas, const State &state, const Job &job, Role side)
{
    const BattleGoal &goal = field.goals[job.goal];
    if (job.kind == Job::Kind::Hunt)
        return {state.units[goal.targetUnit].centre()};
    if (job.kind == Job::Kind::Carry && goal.kind == Goal::Kind::Hold)
        return atlas.toEdge(field.edges[side]);
    return job.token == nobody || job.kind == Job::Kind::Carry ? atlas.toGoal(state, job.goal)
                                                               : atlas.toToken(state, job.token);
}

} // namespace fyrd
