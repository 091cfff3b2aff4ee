#include "model/games/brytenwalda/commanders/Jobs.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

using JobKind = Job::Kind;
using JobList = SmallList<Job, 12>;

// These are in centimetres: what a goal of full weight is worth, and what each friend who has the job takes off.
constexpr double lureOfGoal = 45;
constexpr double leftToOthers = 18;

/// Of two jobs for one token, the side does the weightier, and fetches it if it can.
void addTokenJob(JobList &jobs, const Job &job)
{
    const auto same = std::ranges::find(jobs, job.token, &Job::token);
    if (same == jobs.end())
        jobs << job;
    else if (std::pair(job.kind != JobKind::Watch, job.weight) > std::pair(same->kind != JobKind::Watch, same->weight))
        *same = job;
}

void addTokenJobs(JobList &jobs, const Battlefield &field, const BattleState &state, Role side, int index,
                  double weight)
{
    const BattleGoal &goal = field.goals[index];
    for (int token = 0; token < state.tokens.size(); ++token) {
        const Token &lying = state.tokens[token];
        if (!wantsToken(goal, token) || !state.isOnTable(lying))
            continue;
        const bool isOwn = goal.role == side;
        if (lying.carrier != nobody)
            addTokenJob(jobs, {isOwn && state.units[lying.carrier].side == side ? JobKind::Escort : JobKind::Watch,
                               index, token, weight});
        else if (isOwn && field.tokens[token].isOpenTo(lying, side))
            addTokenJob(jobs, {JobKind::Fetch, index, token, weight});
        else if (!isOwn && field.tokens[token].isOpenTo(lying, goal.role))
            addTokenJob(jobs, {JobKind::Watch, index, token, weight});
    }
}

JobList jobsOf(const Battlefield &field, const BattleState &state, const GoalWeights &weights, Role side)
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
            addTokenJobs(jobs, field, state, side, index, weights[index]);
        else if (isWork(goal))
            add(isOwn ? JobKind::Work : JobKind::Deny);
        else if (goal.kind == Goal::Kind::Hold)
            add(isOwn || (goal.contest == BattleGoal::Contest::AnyAtIt && !goal.eachUnit) ? JobKind::Hold
                                                                                          : JobKind::Deny);
        else if (isOwn && goal.kind == Goal::Kind::Exit)
            add(JobKind::Leave);
        else if (isOwn && goal.targetUnit != nobody && state.units[goal.targetUnit].isOnTable()
                 && state.units[goal.targetUnit].side != side)
            add(JobKind::Hunt);
    }
    return jobs;
}

/// The side's weightiest goal for the token that \a unit has.
std::optional<Job> carryingJobOf(const Battlefield &field, const BattleState &state, const GoalWeights &weights,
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

/// How ill \a job suits \a unit, in centimetres; or `never`.
double costOf(const Battlefield &field, const Routes &routes, const BattleState &state, const Job &job, int unit)
{
    constexpr double slack = 5;
    const BattleGoal &goal = field.goals[job.goal];
    const Formation &self = state.units[unit];
    if ((job.kind == JobKind::Leave && !goal.countsUnit[unit])
        || (job.kind == JobKind::Fetch && state.tokenOf(unit) != nobody))
        return never;

    const double length = wayTo(field, routes, state, job, self).lengthFrom(self.centre());
    const double marches = (length - slack) / std::max(1.0, self.profile.doubleMove());
    if (field.hasOwnGoals && marches > std::max(goal.closes, state.turn) - state.turn + 1)
        return never;

    // A place that needn't be held for a long while can wait.
    const double spare = std::max(0.0, std::min(goal.opens, field.horizon) - state.turn + 1 - marches);
    const double pull = job.kind == JobKind::Hold || job.kind == JobKind::Deny    ? 0.4 + 1.2 / (1 + spare / 2)
                        : job.kind == JobKind::Fetch || job.kind == JobKind::Work ? 1.3
                                                                                  : 1;
    const bool isUnfit = job.kind == JobKind::Work && (!goal.countsUnit[unit] || self.models < goal.leastModels);
    return length - lureOfGoal * job.weight * pull + (isUnfit ? Board::maxSide : 0) + (self.engaged ? leftToOthers : 0);
}

int modelsThatCount(const BattleState &state, const BattleGoal &goal)
{
    int models = 0;
    for (int unit = 0; unit < state.count(); ++unit)
        models += goal.countsUnit[unit] && !state.units[unit].fleeing && !state.records[unit].leftBy
                      ? state.modelsLeft(unit)
                      : 0;
    return models;
}

} // namespace

Way wayTo(const Battlefield &field, const Routes &routes, const BattleState &state, const Job &job,
          const Formation &unit)
{
    const BattleGoal &goal = field.goals[job.goal];
    if (job.kind == JobKind::Hunt)
        return {state.units[goal.targetUnit].centre()};
    if (job.kind == JobKind::Carry && goal.kind == Goal::Kind::Hold)
        return routes.toEdge(unit, field.edges[unit.side]);
    return job.token == nobody || job.kind == JobKind::Carry ? routes.toGoal(unit, state, job.goal)
                                                             : routes.toToken(unit, state, job.token);
}

Jobs shareOutJobs(const Battlefield &field, const Routes &routes, const BattleState &state, const Armies &armies,
                  const GoalWeights &weights, Role side)
{
    struct Bid {
        int unit;
        int job;
        double cost;
    };

    Jobs taken(state.count());
    JobList jobs = jobsOf(field, state, weights, side);
    SmallList<int, 12> modelsWanted;
    for (const Job &job : std::as_const(jobs)) {
        // Some will fall on the way out, so a few more set off than are needed.
        const BattleGoal &goal = field.goals[job.goal];
        const int wanting = job.kind == JobKind::Leave && !goal.eachUnit ? goal.models - modelsGone(goal, armies) : 0;
        modelsWanted << (wanting == 0                             ? std::numeric_limits<int>::max()
                         : modelsThatCount(state, goal) < wanting ? 0
                                                                  : wanting * 13 / 10);
    }

    SmallList<Bid, 64> bids;
    for (int unit = 0; unit < state.count(); ++unit) {
        if (state.units[unit].side != side || !state.units[unit].isOnTable() || state.units[unit].fleeing)
            continue;
        taken[unit] = carryingJobOf(field, state, weights, unit);
        for (int job = 0; !taken[unit] && job < jobs.size(); ++job) {
            if (const double cost = costOf(field, routes, state, jobs[job], unit); cost != never)
                bids << Bid{unit, job, cost};
        }
    }

    const auto crowdedCost = [&](const Bid &bid) {
        const Job &job = jobs[bid.job];
        const bool takesAll
            = job.kind == JobKind::Leave || (job.kind == JobKind::Hold && field.goals[job.goal].eachUnit);
        return bid.cost
               + (takesAll                                     ? 0
                  : job.kind == JobKind::Fetch && job.rank > 0 ? 2 * leftToOthers + job.rank * leftToOthers
                                                               : job.rank * leftToOthers);
    };
    while (true) {
        bids.removeIf([&](const Bid &bid) { return taken[bid.unit] || modelsWanted[bid.job] <= 0; });
        if (bids.isEmpty())
            return taken;
        const Bid best = std::ranges::min(bids, {}, crowdedCost);
        taken[best.unit] = jobs[best.job];
        ++jobs[best.job].rank;
        modelsWanted[best.job] -= state.units[best.unit].engaged ? 0 : state.units[best.unit].models;
    }
}

} // namespace fyrd::brytenwalda
