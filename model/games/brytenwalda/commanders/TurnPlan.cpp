#include "model/games/brytenwalda/commanders/TurnPlan.h"

#include "Context.h"
#include "Instincts.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// A job, and who has it so far.
struct Post {
    Job job;
    double foesThere = 0; ///< Worths are in typical units.

    double foesMarches = 0; ///< How soon the enemy could be there.
    QPointF place;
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
    const QPointF place = wayTo(context.field, context.routes.atlasFor(anyUnit), state, job, anyUnit.side).end;
    Post post{.job = job,
              .foesThere = foesRound(context, place),
              .foesMarches = context.marchesTo(place, opposite(context.side)),
              .place = place};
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

/// How long a job would take a unit, and how long it has.
struct Timing {
    double there = 0; ///< The marches to the post.
    double marches = 0; ///< The marches to the end of the job.
    double turns = 0;

    double spare() const { return turns - marches; }
};

bool bringsHome(const Context &context, const Job &job)
{
    return job.kind == Job::Kind::Fetch && context.field.goals[job.goal].kind == Goal::Kind::Carry;
}

/// The \a length is that of the unit's way to the post.
Timing timingOf(const Context &context, const Post &post, int unit, double length)
{
    const Formation &self = context.state.units[unit];
    const BattleGoal &goal = context.field.goals[post.job.goal];
    const double pace = std::max(1.0, self.profile.doubleMove());
    const double there = std::max(0.0, length - self.box.radius() - 2) / pace;
    const double burden = post.job.token == nobody ? never : context.field.tokens[post.job.token].pace;
    const double home = bringsHome(context, post.job)
                            ? lengthOf(destinationOf(context.field, context.state, goal, post.place) - post.place)
                                  - self.box.radius() - 2
                            : 0;
    return {there, there + std::max(0.0, home) / (burden == never ? pace : std::max(1.0, std::min(burden, pace / 2))),
            double(context.turnsLeft() - std::max(0, context.field.horizon - goal.closes) - goal.turnsSettled
                   + (context.state.isWaiting(unit) ? 1 : 0))};
}

Features<OfJob> describe(const Context &context, const Post &post, bool guards, int unit, double length)
{
    using enum OfJob;
    const Job &job = post.job;
    const BattleGoal &goal = context.field.goals[job.goal];
    const auto [there, marches, turns] = timingOf(context, post, unit, length);
    const bool takesAll = job.kind == Job::Kind::Leave || (job.kind == Job::Kind::Hold && goal.eachUnit);

    Features<OfJob> features;
    features.set(Guards, guards);
    features.set(IsOwnGoal, goal.role == context.side);
    features.set(Wins, goal.wins);
    features.set(Weight, job.weight / 2);
    features.set(Distance, std::min(3.0, length / 30));
    features.set(Haste, std::min(1.5, (marches + 0.5) / std::max(0.5, turns)));
    features.set(IsTooLate, marches > turns && goal.role == context.side);
    features.set(IsThere, job.token == nobody && goal.hasPlace() && occupies(context.field, context.state, unit, goal));
    // Only keeping an eye on a token is less than doing something about it.
    const bool isWatch = job.kind == Job::Kind::Escort || job.kind == Job::Kind::Watch;
    features.set(IsFirst, guards || (post.doers > 0 && !takesAll) ? 0 : isWatch ? 0.4 : 1);
    features.set(Doers, guards || takesAll ? 0 : std::min(3, post.doers));
    features.set(Crowd, takesAll ? 0 : std::min(3.0, (post.doers + post.guards) / 2.0));
    features.set(IsSpare, post.modelsWanted <= 0);
    features.set(FoesThere, std::min(3.0, post.foesThere));
    features.set(Lead, std::clamp((post.foesMarches - there) / 2, -1.5, 1.5));
    features.set(Odds, goal.kind == Goal::Kind::Task ? (goal.on - 1) / 3.0 : goal.turnsSettled / 2.0);
    features.set(Shortfall, job.weight * std::clamp(post.foesThere - post.friendsThere, -1.0, 2.0) / 2);
    features.set(WeightedHaste, features[Weight] * features[Haste] * (1 - features[IsTooLate]));
    const bool thwarts = job.kind == Job::Kind::Deny || job.kind == Job::Kind::Watch;
    if (guards && (thwarts || job.kind != Job::Kind::Hold))
        features.set(thwarts ? Blocks : job.kind == Job::Kind::Work ? GuardsWork : GuardsToken, 1);
    if (job.kind == Job::Kind::Work || job.kind == Job::Kind::Fetch)
        features.set(job.kind == Job::Kind::Work ? MoreWorkers : MoreFetchers, features[Doers]);
    return features;
}

/// Gives out the jobs a unit at a time, beginning with the one that is nearest to any.
class Council {
public:
    explicit Council(const Context &context)
        : m_context(context)
        , m_chooser(context.planner())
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
             recruits.isEmpty() ? JobList()
                                : jobsOf(m_context.field, state, m_context.armies, m_context.weights, m_context.side)) {
            m_posts << postFor(m_context, job, state.units[recruits.front().unit]);
            for (Recruit &recruit : recruits) {
                const Formation &self = state.units[recruit.unit];
                recruit.lengths << wayTo(m_context.field, m_context.routes.atlasFor(self), state, job, self.side)
                                       .lengthFrom(self.centre());
                recruit.nearest = std::min(recruit.nearest,
                                           recruit.lengths.back() + (self.engaged ? self.profile.doubleMove() : 0));
            }
        }
        // A leader chooses last, since he must stay within reach of the others.
        std::ranges::sort(recruits, {}, [&](const Recruit &recruit) {
            return std::tuple(leads(recruit.unit) && recruit.nearest > state.units[recruit.unit].profile.doubleMove(),
                              recruit.nearest, recruit.unit);
        });
        for (const Recruit &recruit : std::as_const(recruits))
            jobs[recruit.unit] = choose(recruit, before.isEmpty() ? nullptr : &before[recruit.unit]);
        return jobs;
    }

private:
    /// A post is safe with less than this much of the enemy round it.
    static constexpr double safe = 0.35;

    bool leads(int unit) const { return m_context.leaderOf(unit) == &m_context.state.units[unit]; }

    /// Notes what it would do to the chain of command if \a unit went to \a place.
    void describeCommand(int unit, QPointF place, Features<OfJob> &features) const
    {
        const Formation &self = m_context.state.units[unit];
        const auto beyondReach
            = [&](QPointF other) { return std::clamp(lengthOf(other - place) / commandRadius(self) - 1, 0.0, 1.0); };
        for (const Post &post : leads(unit) ? std::span(m_posts) : std::span<const Post>())
            features.add(OfJob::Strands, post.doers > 0 ? post.job.weight * beyondReach(post.place) : 0);
    }

    bool isDeed(const Job &job) const
    {
        return m_context.field.goals[job.goal].role == m_context.side && job.kind != Job::Kind::Escort
               && job.kind != Job::Kind::Watch && job.kind != Job::Kind::Hunt;
    }

    bool isNowOrNever(const Post &post, int unit, double length) const
    {
        constexpr double leastToSpare = 2; // In turns.
        if (post.doers > 0 || !bringsHome(m_context, post.job) || !isDeed(post.job)
            || m_context.state.units[unit].engaged || leads(unit) || !canDo(m_context, post.job, unit))
            return false;
        const double spare = timingOf(m_context, post, unit, length).spare();
        return spare >= 0 && spare < leastToSpare;
    }

    std::optional<Job> choose(const Recruit &recruit, const std::optional<Job> *before)
    {
        const Formation &self = m_context.state.units[recruit.unit];
        SmallList<std::pair<std::optional<Job>, Post *>, 26> options;
        const auto offer = [&](const std::optional<Job> &job, Post *post, Features<OfJob> features) {
            features.set(OfJob::IsAsBefore, before && isSame(*before, job));
            if (post)
                describeCommand(recruit.unit, post->place, features);
            m_chooser.offer(instinctFor(features) + (job ? instinctFor(job->kind) : 0));
            options.emplace_back(job, post);
        };

        m_chooser.open();
        // While a goal has nobody, there is no call to go looking for a fight, nor to crowd a post that is safe.
        const auto isWanting = [&](const Post &post) {
            return post.doers == 0 && isDeed(post.job) && post.modelsWanted > 0
                   && canDo(m_context, post.job, recruit.unit) && post.foesThere < safe;
        };
        const bool isNeeded = std::ranges::any_of(m_posts, isWanting);
        // What can be brought home only by setting out now comes before all that can wait.
        for (qsizetype index = 0; index < m_posts.size(); ++index) {
            if (Post &post = m_posts[index]; isNowOrNever(post, recruit.unit, recruit.lengths[index]))
                offer(post.job, &post, describe(m_context, post, false, recruit.unit, recruit.lengths[index]));
        }
        const bool isPressed = !options.isEmpty();
        Features<OfJob> fighting;
        fighting.set(OfJob::Fights, 1);
        if (!isNeeded && !isPressed)
            offer(std::nullopt, nullptr, fighting);
        for (qsizetype index = 0; !isPressed && index < m_posts.size(); ++index) {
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

        const auto [job, post] = options[m_chooser.leader()];
        if (job && post) {
            ++(job->guards ? post->guards : post->doers);
            post->friendsThere += worthOf(self) / worthUnit;
            post->modelsWanted -= self.engaged ? 0 : self.models;
        }
        return job;
    }

    const Context &m_context;
    Chooser &m_chooser;
    SmallList<Post, 12> m_posts;
};

} // namespace

const Jobs &TurnPlan::jobsAt(const Context &context)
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
        m_jobs = Council(context).shareOut(m_jobs);
    return m_jobs;
}

} // namespace fyrd::brytenwalda
