#include "Jobs.h"

#include <algorithm>

namespace fyrd {

namespace {

using JobKind = Job::Kind;

/// Of two jobs for one token, the side does the weightier, and fetches it if it can.
void addTokenJob(JobList &jobs, const Job &job)
{
    const auto same = std::ranges::find(jobs, job.token, &Job::token);
    if (same == jobs.end())
        jobs << job;
    else if (std::pair(job.kind != JobKind::Watch, job.weight) > std::pair(same->kind != JobKind::Watch, same->weight))
        *same = job;
}

void addTokenJobs(JobList &jobs, const CommonField &field, const TermsState &state, const Armies &armies, Role side,
                  int index, double weight)
{
    const BattleGoal &goal = field.goals[index];
    for (int token = 0; token < state.tokens.size(); ++token) {
        const Token &lying = state.tokens[token];
        if (!wantsToken(goal, token) || !isOnTable(lying, armies))
            continue;
        const bool isOwn = goal.role == side;
        if (lying.carrier != nobody)
            addTokenJob(jobs, {isOwn && armies[lying.carrier].side == side ? JobKind::Escort : JobKind::Watch, index,
                               token, weight});
        else if (isOwn && field.tokens[token].isOpenTo(lying, side))
            addTokenJob(jobs, {JobKind::Fetch, index, token, weight});
        else if (!isOwn && field.tokens[token].isOpenTo(lying, goal.role))
            addTokenJob(jobs, {JobKind::Watch, index, token, weight});
    }
}

} // namespace

JobList jobsOf(const CommonField &field, const TermsState &state, const Armies &armies, const GoalWeights &weights,
               Role side)
{
    JobList jobs;
    for (int index = 0; index < weights.size(); ++index) {
        const BattleGoal &goal = field.goals[index];
        const bool isOwn = goal.role == side;
        const auto add = [&](JobKind kind) { jobs << Job{kind, index, nobody, weights[index]}; };
        if (weights[index] == 0)
            continue;

        if (!goal.countedTokens.empty()
            || (goal.kind == Goal::Kind::Hold && goal.targetToken != nobody
                && field.tokens[goal.targetToken].isPortable()
                && (!state.tokens[goal.targetToken].isOnGround() || field.tokens[goal.targetToken].mayTake[goal.role])))
            addTokenJobs(jobs, field, state, armies, side, index, weights[index]);
        else if (isWork(goal))
            add(isOwn ? JobKind::Work : JobKind::Deny);
        else if (goal.kind == Goal::Kind::Hold)
            add(isOwn || (goal.contest == BattleGoal::Contest::AnyAtIt && !goal.eachUnit) ? JobKind::Hold
                                                                                          : JobKind::Deny);
        else if (isOwn && goal.kind == Goal::Kind::Exit)
            add(JobKind::Leave);
        else if (isOwn && goal.targetUnit != nobody && armies[goal.targetUnit].isOnTable()
                 && armies[goal.targetUnit].side != side)
            add(JobKind::Hunt);
    }
    return jobs;
}

std::optional<Job> carryingJobOf(const CommonField &field, const TermsState &state, const GoalWeights &weights,
                                 int unit)
{
    const int token = state.tokenOf(unit);
    std::optional<Job> best;
    for (int index = 0; token != nobody && index < weights.size(); ++index) {
        if (const BattleGoal &goal = field.goals[index];
            goal.countsUnit[unit] && wantsToken(goal, token) && weights[index] > (best ? best->weight : 0))
            best = Job{JobKind::Carry, index, token, weights[index]};
    }
    return best;
}

} // namespace fyrd
