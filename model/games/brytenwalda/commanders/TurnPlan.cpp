#include "model/games/brytenwalda/commanders/TurnPlan.h"

#include "Outlook.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// A job, and who has it so far.
struct Post {
    Job job;
    double foesThere = 0; ///< Worths are in typical units.
    double foesOnIt = 0;
    double friendsThere = 0;
    int doers = 0;
    int guards = 0;
    int modelsWanted = std::numeric_limits<int>::max(); ///< This is limited only for leaving the table.
};

struct Recruit {
    int unit;
    SmallList<double, 12> lengths; ///< The way to each post.
    double nearest = never;
};

double foesRound(const Context &context, QPointF place)
{
    double worth = 0;
    for (const Formation &foe : context.state.units) {

        if (foe.side != context.side && foe.isOnTable() && !foe.fleeing)
            worth += worthAt(place, foe, worthOf(foe) / worthUnit);
    }
    return worth;
}

int modelsWantedFor(const Context &context, const BattleGoal &goal)
{
    int models = 0;
    for (int unit = 0; unit < context.state.count(); ++unit)
        models += goal.countsUnit[unit] && !context.state.units[unit].fleeing && !context.state.records[unit].leftBy
                      ? context.state.modelsLeft(unit)
                      : 0;
    const int wanting = goal.models - modelsGone(goal, context.armies);
    return models < wanting ? 0 : wanting;
}

Post postFor(const Context &context, const Job &job, const Formation &anyUnit)
{
    const BattleState &state = context.state;
    const BattleGoal &goal = context.field.goals[job.goal];
    Post post{job, foesRound(context, wayTo(context.field, context.routes, state, job, anyUnit).end)};
    for (int unit = 0; unit < state.count(); ++unit) {
        const bool isOnIt = job.token == nobody ? goal.hasPlace() && occupies(context.field, state, unit, goal)
                                                : state.tokens[job.token].carrier == unit;
        post.foesOnIt += state.units[unit].side != context.side && isOnIt ? worthOf(state.units[unit]) / worthUnit : 0;
    }
    if (job.kind == Job::Kind::Leave && !goal.eachUnit)
        post.modelsWanted = modelsWantedFor(context, goal);
    return post;
}

bool canDo(const Context &context, const Job &job, int unit)
{
    const BattleGoal &goal = context.field.goals[job.goal];
    switch (job.kind) {
    case Job::Kind::Work: return goal.countsUnit[unit] && context.state.units[unit].models >= goal.leastModels;
    case Job::Kind::Leave: return goal.countsUnit[unit];
    case Job::Kind::Fetch: return context.state.tokenOf(unit) == nobody;
    default: return true;
    }
}

bool isSame(const std::optional<Job> &one, const std::optional<Job> &other)
{
    return one && other ? std::tie(one->kind, one->goal, one->token, one->guards)
                              == std::tie(other->kind, other->goal, other->token, other->guards)
                        : !one && !other;
}

Features<OfJob> describe(const Context &context, const Post &post, bool guards, int unit, double length)
{
    using enum OfJob;
    const Job &job = post.job;
    const Formation &self = context.state.units[unit];
    const BattleGoal &goal = context.field.goals[job.goal];
    const double marches = std::max(0.0, length - self.box.radius() - 2) / std::max(1.0, self.profile.doubleMove());
    const double turns = context.turnsLeft() - std::max(0, context.field.horizon - goal.closes) - goal.turnsSettled
                         + (context.state.isWaiting(unit) ? 1 : 0);
    constexpr std::array kinds{Holds, Works, Denies, Hunts, Leaves, Fetches, Fetches, Escorts, Watches};
    const bool takesAll = job.kind == Job::Kind::Leave || (job.kind == Job::Kind::Hold && goal.eachUnit);

    Features<OfJob> features;
    features.set(kinds[size_t(job.kind)], 1);
    features.set(Guards, guards);
    features.set(IsOwnGoal, goal.role == self.side);
    features.set(Wins, goal.wins);
    features.set(Weight, job.weight / 2);
    features.set(Distance, std::min(3.0, length / 30));
    features.set(Haste, std::min(1.5, (marches + 0.5) / std::max(0.5, turns)));
    features.set(
        Slack,
        goal.kind == Goal::Kind::Hold
            ? std::clamp((std::min(goal.opens, context.field.horizon) - context.state.turn - marches) / 5, 0.0, 1.5)
            : 0);
    features.set(IsTooLate, marches > turns && goal.role == self.side);
    features.set(IsThere, job.token == nobody && goal.hasPlace() && occupies(context.field, context.state, unit, goal));
    // Only keeping an eye on a token is less than doing something about it.
    const bool isWatch = job.kind == Job::Kind::Escort || job.kind == Job::Kind::Watch;
    features.set(IsFirst, guards || (post.doers > 0 && !takesAll) ? 0 : isWatch ? 0.4 : 1);
    features.set(Doers, guards || takesAll ? 0 : std::min(3, post.doers));
    features.set(Crowd, takesAll ? 0 : std::min(3.0, (post.doers + post.guards) / 2.0));
    features.set(IsSpare, post.modelsWanted <= 0);
    features.set(FriendsThere, std::min(3.0, post.friendsThere / 2));
    features.set(FoesThere, std::min(3.0, post.foesThere));
    features.set(FoesOnIt, std::min(2.0, post.foesOnIt));
    return features;
}

/// Gives out the jobs a unit at a time, beginning with the one that is nearest to any.
class Council {
public:
    Council(const Context &context, const Network &network, Chooser &chooser)
        : m_context(context)
        , m_network(network)
        , m_chooser(chooser)
        , m_battle(outlookOf(context))
    {
    }

    Jobs shareOut(const Jobs &before)
    {
        const BattleState &state = m_context.state;
        Jobs jobs(state.count());
        SmallList<Recruit, 8> recruits;
        for (int unit = 0; unit < state.count(); ++unit) {
            if (state.units[unit].side != m_context.side || !m_context.armies[unit].isSteady())
                continue;
            jobs[unit] = carryingJobOf(m_context.field, state, m_context.weights, unit);
            if (!jobs[unit])
                recruits << Recruit{unit};
        }
        for (const Job &job :
             recruits.isEmpty() ? JobList() : jobsOf(m_context.field, state, m_context.weights, m_context.side)) {
            m_posts << postFor(m_context, job, state.units[recruits.front().unit]);
            for (Recruit &recruit : recruits) {
                const Formation &self = state.units[recruit.unit];
                recruit.lengths << wayTo(m_context.field, m_context.routes, state, job, self).lengthFrom(self.centre());
                recruit.nearest = std::min(recruit.nearest,
                                           recruit.lengths.back() + (self.engaged ? self.profile.doubleMove() : 0));
            }
        }
        std::ranges::sort(recruits, {},
                          [](const Recruit &recruit) { return std::pair(recruit.nearest, recruit.unit); });
        for (const Recruit &recruit : std::as_const(recruits))
            jobs[recruit.unit] = choose(recruit, before.isEmpty() ? nullptr : &before[recruit.unit]);
        return jobs;
    }

private:
    /// A post is safe with less than this much of the enemy round it.
    static constexpr double safe = 0.35;

    bool isDeed(const Job &job) const
    {
        return m_context.field.goals[job.goal].role == m_context.side && job.kind != Job::Kind::Escort
               && job.kind != Job::Kind::Watch && job.kind != Job::Kind::Hunt;
    }

    std::optional<Job> choose(const Recruit &recruit, const std::optional<Job> *before)
    {
        const Formation &self = m_context.state.units[recruit.unit];
        SmallList<std::pair<std::optional<Job>, Post *>, 26> options;
        const auto offer = [&](const std::optional<Job> &job, Post *post, Features<OfJob> features) {
            features.set(OfJob::IsAsBefore, before && isSame(*before, job));
            m_chooser.offer(features.values());
            options.emplace_back(job, post);
        };

        m_chooser.open(m_network, m_battle.values(), traitsOf(m_context, recruit.unit).values());
        // While a goal has nobody, there is no call to go looking for a fight, nor to crowd a post that is safe.
        const auto isWanting = [&](const Post &post) {
            return post.doers == 0 && isDeed(post.job) && post.modelsWanted > 0
                   && canDo(m_context, post.job, recruit.unit) && post.foesThere < safe;
        };
        const bool isNeeded = std::ranges::any_of(m_posts, isWanting);
        Features<OfJob> fighting;
        fighting.set(OfJob::Fights, 1);
        if (!isNeeded)
            offer(std::nullopt, nullptr, fighting);
        for (qsizetype index = 0; index < m_posts.size(); ++index) {
            Post &post = m_posts[index];
            if (isNeeded && post.foesThere < safe && !isWanting(post) && post.job.kind != Job::Kind::Leave)
                continue;
            for (Job job = post.job; const bool guards : {false, true}) {
                job.guards = guards;
                if (guards ? !isWanting(post) && job.kind != Job::Kind::Leave && job.kind != Job::Kind::Hunt
                           : canDo(m_context, job, recruit.unit))
                    offer(job, &post, describe(m_context, post, guards, recruit.unit, recruit.lengths[index]));
            }
        }

        const auto [job, post] = options[m_chooser.close()];
        if (job && post) {
            ++(job->guards ? post->guards : post->doers);
            post->friendsThere += worthOf(self) / worthUnit;
            post->modelsWanted -= self.engaged ? 0 : self.models;
        }
        return job;
    }

    const Context &m_context;
    const Network &m_network;
    Chooser &m_chooser;
    Features<OfBattle> m_battle;
    SmallList<Post, 12> m_posts;
};

} // namespace

const Jobs &TurnPlan::jobsAt(const Context &context, const Network &network, Chooser &chooser)
{
    const BattleState &state = context.state;
    quint64 occasion = SeededCup::branch(0, state.turn);
    for (const Token &token : state.tokens)
        occasion = SeededCup::branch(occasion, quint64(token.carrier + 1) << 8 | quint64(token.status));
    for (const GoalRecord &goal : state.goals)
        occasion = SeededCup::branch(occasion, goal.times);
    // In a large army one unit more or less changes little, and units fall at almost every activation.
    constexpr int largeBattle = 24;
    for (const UnitFacts &unit : state.count() < largeBattle ? context.armies : Armies())
        occasion = occasion * 3 + (unit.isSteady() && unit.side == context.side ? 1 : 0);
    if (std::exchange(m_occasion, occasion) != occasion)
        m_jobs = Council(context, network, chooser).shareOut(m_jobs);
    return m_jobs;
}

} // namespace fyrd::brytenwalda
