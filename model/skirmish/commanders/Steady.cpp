#include "Steady.h"

#include <QHashFunctions>

#include <algorithm>

namespace fyrd::skirmish {

SteadyCommander::SteadyCommander(Staff staff)
    : Commander(staff.field)
    , m_staff(std::move(staff))
{
    setTemper({});
}

void SteadyCommander::setTemper(Temper temper)
{
    m_chooser.temperature = temper.temperature;
    m_overlooksThreats = temper.overlooksThreats;
}

void SteadyCommander::begin(quint64 seed)
{
    m_chooser.seed(seed);
    m_plans = {};
}

std::optional<Job> SteadyCommander::jobOf(const Outlook &outlook, int unit)
{
    if (outlook.weights.isEmpty())
        return std::nullopt;
    const BattleState &state = outlook.state;
    size_t occasion = qHashMulti(0, state.turn, outlook.foes.size());
    for (const Formation &each : state.units)
        occasion = qHashMulti(occasion, each.isOnTable());
    for (const Token &token : state.tokens)
        occasion = qHashMulti(occasion, int(token.status), token.carrier);
    for (const GoalRecord &goal : state.goals)
        occasion = qHashMulti(occasion, goal.times);
    Plan &plan = m_plans[outlook.side];
    if (std::exchange(plan.occasion, occasion) != occasion)
        plan.jobs = assignJobs(outlook);
    return plan.jobs[unit];
}

Box SteadyCommander::deploy(const BattleState &state, int unit, std::span<const Box> places)
{
    // The units form a line as far forward as they can, round a point that is straight before what they make for.
    constexpr double elbowRoom = 2;
    const Formation &self = state.units[unit];
    const Outlook outlook(m_staff, state, self.side);
    QPointF aim = field().board.center();
    if (const Formation *foe
        = state.turn > 0 ? outlook.position.nearestEnemy({.side = self.side, .box = places.front()}) : nullptr)
        aim = foe->centre();
    const JobList jobs
        = outlook.weights.isEmpty() ? JobList() : jobsOf(field(), state, outlook.armies, outlook.weights, self.side);
    if (!jobs.isEmpty())
        aim = wayTo(field(), m_staff.routes.atlasFor(*self.profile), state, jobs[m_chooser.anyOf(int(jobs.size()))],
                    self.side)
                  .end;
    const QPointF ahead = places.front().ahead();
    aim += places.front().right() * field().board.width() * (m_chooser.anyOf(21) - 10) / 100;

    const auto demeritOf = [&](const Box &place) {
        const bool isCrowded = std::ranges::any_of(state.units, [&](const Formation &other) {
            return &other != &self && other.isOnTable() && other.box.isWithin(place, elbowRoom);
        });
        const QPointF way = aim - place.centre();
        return 4 * std::abs(dot(way, ahead)) + std::abs(cross(way, ahead)) + (isCrowded ? field().board.width() : 0)
               + (!self.profile->ignoresDifficult && standsInDifficult(field().ground, place.centre()) ? 4 * self.move()
                                                                                                       : 0);
    };
    std::pair<double, const Box *> best{never, &places.front()};
    for (const Box &place : places) {
        // Most places are too far back to be worth a closer look.
        if (const double demerit
            = 4 * std::abs(dot(aim - place.centre(), ahead)) < best.first ? demeritOf(place) : never;
            demerit < best.first)
            best = {demerit, &place};
    }
    return *best.second;
}

SmallList<SteadyCommander::Waiting, 8> SteadyCommander::rankUnits(const Outlook &outlook)
{
    // In a large army only some of the units are looked at, so that a decision takes no longer.
    constexpr int mostUnits = 8;
    constexpr double leastStake = 0.03;
    const BattleState &state = outlook.state;
    const Judgement &judgement = outlook.judgement;
    Few<int> units = state.waitingUnits();
    while (units.size() > mostUnits) {
        units[m_chooser.anyOf(int(units.size()))] = units.back();
        units.removeLast();
    }

    SmallList<Waiting, 8> waiting;
    for (const int unit : std::as_const(units)) {
        const Formation &self = state.units[unit];
        double attack = 0;
        double danger = 0;
        double nearest = never;
        for (const int foe : units.size() > 1 ? outlook.foes : Few<int>()) {
            attack = std::max(attack, self.shaken ? 0 : outlook.openingOf(unit, foe).gain);
            danger = std::max(danger, state.isWaiting(foe) || field().style.sequence == Style::Sequence::Sides
                                          ? outlook.readinessOf(foe) * outlook.openingOf(foe, unit).gain
                                          : 0);
            nearest = std::min(nearest, lengthOf(state.units[foe].centre() - self.centre()));
        }
        double stake = leastStake + attack + judgement.haste * danger;
        if (const std::optional<Job> job = jobOf(outlook, unit); job && !self.shaken)
            stake += judgement.headway * Errand(outlook, unit, *job).stake();
        double priority = stake;
        if (field().style.failureEndsTurn) {
            // The surest orders go first, and a shaken unit needs none.
            const double obeys = self.shaken ? 1
                                             : m_staff.odds.chanceToObey(outlook.posts[unit].fighter,
                                                                         attack <= 0        ? Order::Run
                                                                         : self.range() > 0 ? Order::Shoot
                                                                                            : Order::Charge);
            priority = self.shaken ? 100 : stake * obeys / (1.1 - obeys);
        } else if (field().style.sequence != Style::Sequence::Sides && nearest != never) {
            // A unit that is far from the enemy goes first, so that those who are near can see what he does.
            priority += leastStake * nearest / field().board.width();
        }
        waiting << Waiting{unit, stake, priority * (1 + m_chooser.temperature * m_chooser.anyOf(100))};
    }
    std::ranges::stable_sort(waiting, std::greater(), &Waiting::priority);
    return waiting;
}

SmallList<Option, 32> SteadyCommander::optionsOf(const Outlook &outlook, const SmallList<Waiting, 8> &waiting,
                                                 int place)
{
    const int unit = waiting[place].unit;
    if (outlook.state.units[unit].shaken)
        return {Option{{unit}}};
    double elsewhere = 0;
    for (const Waiting &other : waiting)
        elsewhere += other.unit == unit ? 0 : std::min(other.stake, waiting[place].stake) / double(waiting.size());
    SmallList<Option, 32> options
        = Deliberation(outlook, unit, jobOf(outlook, unit), m_overlooksThreats).options(m_chooser, elsewhere);
    m_chooser.open();
    for (const Option &option : std::as_const(options))
        m_chooser.offer(option.score);
    std::swap(options.front(), options[m_chooser.leader()]);
    return options;
}

Action SteadyCommander::act(const BattleState &state)
{
    const Outlook outlook(m_staff, state, state.toAct);
    return optionsOf(outlook, rankUnits(outlook), 0).front().action;
}

QList<Option> SteadyCommander::ideasFor(const BattleState &state, int units, int orders)
{
    // Two moves that end as near as this, in centimetres, are one idea.
    constexpr double alike = 4;
    const Outlook outlook(m_staff, state, state.toAct);
    const SmallList<Waiting, 8> waiting = rankUnits(outlook);
    QList<Option> ideas;
    for (int place = 0; place < std::min<qsizetype>(units, waiting.size()); ++place) {
        SmallList<Option, 32> options = optionsOf(outlook, waiting, place);
        std::ranges::stable_sort(options.begin() + 1, options.end(), std::greater(), &Option::score);
        const double lag = std::min(0.0, waiting[place].stake - waiting.front().stake) / 4 - (place > 0 ? 0.01 : 0);
        const qsizetype end = ideas.size() + orders;
        for (const Option &option : std::as_const(options)) {
            const auto isLikeIt = [&, action = option.action](const Option &idea) {
                return idea.action.unit == action.unit && idea.action.order == action.order
                       && idea.action.target == action.target
                       && (!moves(action.order)
                           || lengthOf(placeAfter(outlook.position, idea.action).centre()
                                       - placeAfter(outlook.position, action).centre())
                                  < alike);
            };
            if (ideas.size() < end && std::ranges::none_of(ideas, isLikeIt))
                ideas << Option{option.action, lag + std::min(0.0, option.score - options.front().score)};
        }
    }
    return ideas;
}

bool SteadyCommander::leaves(const BattleState &state, int unit, Edge edge)
{
    const std::optional<Job> job = jobOf(Outlook(m_staff, state, state.units[unit].side), unit);
    return job && job->kind == Job::Kind::Leave && field().goals[job->goal].edge == edge;
}

bool SteadyCommander::takes(const BattleState &state, int unit, int token)
{
    const Outlook outlook(m_staff, state, state.units[unit].side);
    const std::optional<Job> job = jobOf(outlook, unit);
    return isWanted(field(), outlook.weights, token, outlook.side)
           && (!job || job->token != nobody || job->guards || field().tokens[token].pace == never);
}

bool SteadyCommander::evades(const BattleState &state, int unit, int /*charger*/)
{
    // A unit that has a place to hold stays there.
    const Outlook outlook(m_staff, state, state.units[unit].side);
    const std::optional<Job> job = jobOf(outlook, unit);
    return !job || job->guards || job->kind != Job::Kind::Hold || outlook.turnsLeft() > 1
           || !Errand(outlook, unit, *job).isDoneAt(state.units[unit].box);
}

} // namespace fyrd::skirmish
