#include "Errands.h"

#include <algorithm>

namespace fyrd::skirmish {

namespace {

using JobKind = Job::Kind;

/// How many of the side's units a job has work for. Any more only stay near.
int handsFor(const Job &job)
{
    return job.kind == JobKind::Work ? 2 : 1;
}

bool mayDo(const Outlook &outlook, int unit, const Job &job)
{
    return (job.kind != JobKind::Work && job.kind != JobKind::Leave) || outlook.field.goals[job.goal].countsUnit[unit];
}

} // namespace

Errand::Errand(const Outlook &outlook, int unit, const Job &job)
    : m_outlook(outlook)
    , m_unit(unit)
    , m_job(job)
    , m_way(wayTo(outlook.field, outlook.staff.routes.atlasFor(*outlook.state.units[unit].profile), outlook.state, job,
                  outlook.side))
    , m_pace(std::max(1.0, reachOf(outlook.field.style, outlook.state.units[unit], Order::Run)))
{
    // A job with time in hand can wait for a fight.
    const double hurry = std::clamp(1.6 - 0.3 * slack(), 0.5, 1.6);
    const bool onlyStaysNear
        = job.guards || job.kind == JobKind::Escort || job.kind == JobKind::Watch || job.kind == JobKind::Deny;
    m_stake = outlook.judgement.goal * job.weight * hurry * (onlyStaysNear ? outlook.judgement.guarding : 1);
}

std::optional<Edge> Errand::edge() const
{
    const BattleGoal &goal = m_outlook.field.goals[m_job.goal];
    return goal.hasEdge() && (m_job.kind == JobKind::Leave || m_job.kind == JobKind::Carry) ? std::optional(goal.edge)
                                                                                            : std::nullopt;
}

bool Errand::isDoneAt(const Box &place) const
{
    const Battlefield &field = m_outlook.field;
    const BattleState &state = m_outlook.state;
    if (!m_job.guards && m_job.kind == JobKind::Fetch)
        return field.tokens[m_job.token].isInReach(state.tokens[m_job.token], m_outlook.side, place);
    const bool needsThePlace = m_job.kind == JobKind::Hold || m_job.kind == JobKind::Work
                               || m_job.kind == JobKind::Leave || m_job.kind == JobKind::Carry;
    if (!m_job.guards && needsThePlace)
        return isAt(field, state, field.goals[m_job.goal], m_unit, place);
    return m_way.lengthFrom(place.centre()) < 0.7 * m_pace + place.radius();
}

double Errand::movesFrom(const Box &place) const
{
    // The way is only known to a cell or so, and a unit that isn't there still has a move to make.
    constexpr double leastMoves = 0.1;
    if (isDoneAt(place))
        return 0;
    const std::optional<Edge> exit = edge();
    const double length = exit && !m_way.detours ? distanceFromEdge(m_outlook.field.board, place.centre(), *exit)
                                                 : m_way.lengthFrom(place.centre());
    return leastMoves + length / m_pace;
}

double Errand::slack() const
{
    const Battlefield &field = m_outlook.field;
    const BattleState &state = m_outlook.state;
    const Formation &self = state.units[m_unit];
    const BattleGoal &goal = field.goals[m_job.goal];
    double moves = std::max(0.0, movesFrom(self.box) - self.box.radius() / m_pace);
    if (m_job.kind == JobKind::Fetch && goal.kind == Goal::Kind::Carry) {
        const QPointF place = state.tokens[m_job.token].place;
        const double home = m_outlook.staff.routes.atlasFor(*self.profile).toGoal(state, m_job.goal).lengthFrom(place);
        moves += std::max(0.0, home - 2 * self.box.radius()) / std::min(m_pace, field.tokens[m_job.token].pace);
    }
    if (m_job.kind == JobKind::Work)
        moves += 6.0 / (7 - goal.on);
    // An order that fails costs a move, and in some games so does a friend's.
    const double obeys = std::max(0.1, m_outlook.staff.odds.chanceToObey(m_outlook.posts[m_unit].fighter, Order::Run));
    const double acts = field.style.failureEndsTurn ? obeys * obeys : obeys;
    const int due = goal.kind == Goal::Kind::Hold ? std::max(goal.opens, state.turn) : field.horizon;
    return due - state.turn + 1 - moves / acts;
}

double Errand::worthAt(const Box &place) const
{
    const double moves = movesFrom(place);
    return m_stake * m_outlook.judgement.headway * ((moves == 0 && !m_job.guards ? 1.5 : 0) - moves);
}

Jobs assignJobs(const Outlook &outlook)
{
    constexpr double leastMerit = 0.04;
    const Battlefield &field = outlook.field;
    const BattleState &state = outlook.state;
    Jobs jobs(state.count());
    const JobList list = jobsOf(field, state, outlook.armies, outlook.weights, outlook.side);
    struct Offer {
        int unit;
        int job;
        double merit;
    };
    std::vector<Offer> offers;
    for (int unit = 0; unit < state.count(); ++unit) {
        const Formation &self = state.units[unit];
        if (self.side != outlook.side || !self.isOnTable())
            continue;
        jobs[unit] = carryingJobOf(field, state, outlook.weights, unit);
        for (int job = 0; !jobs[unit] && job < list.size(); ++job) {
            if (!mayDo(outlook, unit, list[job]))
                continue;
            const Errand errand(outlook, unit, list[job]);
            const double moves = errand.movesFrom(self.box) + self.shaken;
            // A place that is scored in every turn is worth reaching late.
            const BattleGoal &goal = field.goals[list[job].goal];
            const double lateness = -errand.slack()
                                    - (goal.kind == Goal::Kind::Hold
                                           ? std::min(goal.closes, field.horizon) - std::max(goal.opens, state.turn)
                                           : 0);
            offers.push_back({unit, job, list[job].weight / (1 + 0.3 * moves) / (1 + std::max(0.0, lateness))});
        }
    }

    SmallList<int, 12> hands(list.size());
    SmallList<int, 12> models(list.size());
    std::ranges::fill(hands, 0);
    std::ranges::fill(models, 0);
    const auto isManned = [&](int job) {
        const BattleGoal &goal = field.goals[list[job].goal];
        if (goal.eachUnit && goal.role == outlook.side)
            return false;
        // Some of those that make for an edge will fall on the way.
        return list[job].kind == JobKind::Leave ? models[job] >= 1.5 * (goal.models - modelsGone(goal, outlook.armies))
                                                : hands[job] >= handsFor(list[job]);
    };
    const auto meritOf = [&](const Offer &offer) {
        return jobs[offer.unit] ? 0 : offer.merit / (isManned(offer.job) ? 2 + hands[offer.job] : 1);
    };
    while (!offers.empty()) {
        const Offer best = std::ranges::max(offers, {}, meritOf);
        if (meritOf(best) < leastMerit)
            break;
        Job &job = jobs[best.unit].emplace(list[best.job]);
        job.guards = isManned(best.job);
        ++hands[best.job];
        models[best.job] += state.units[best.unit].models;
    }
    return jobs;
}

} // namespace fyrd::skirmish
