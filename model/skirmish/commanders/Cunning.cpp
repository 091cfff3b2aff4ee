#include "Cunning.h"

#include "WinningChance.h"
#include "model/engine/thinking/Search.h"
#include "model/skirmish/battle/Turns.h"

#include <algorithm>

namespace fyrd::skirmish {

namespace {

/// The futures that are imagined for one decision, with a dozen units on the table or fewer.
constexpr int imaginedFutures = 200;
constexpr int activationsAhead = 8;
constexpr int unitsConsidered = 2;
constexpr int ideasPerUnit = 4;
constexpr qsizetype mostIdeas = 6;
/// An idea that the steady commander scores this much lower than his own is not tried.
constexpr double hopelessLag = 0.3;
/// What each point of the steady commander's score for an idea is taken to be worth, as a chance of winning.
constexpr double trustInSteady = 0.15;
/// A battle whose result is as certain as this is not worth thinking about.
constexpr double foregone = 0.01;

} // namespace

CunningCommander::CunningCommander(const Staff &staff, const Calibration &calibration)
    : SteadyCommander(staff)
    , m_understudy(staff)
    , m_calibration(calibration)
{
}

void CunningCommander::begin(quint64 seed)
{
    SteadyCommander::begin(seed);
    m_seed = seed;
}

QList<Option> CunningCommander::shortlistFor(const BattleState &state, qsizetype wanted)
{
    QList<Option> ideas = ideasFor(state, unitsConsidered, ideasPerUnit);
    std::ranges::stable_sort(ideas, std::greater(), &Option::score);
    const qsizetype hopeful
        = std::ranges::count_if(ideas, [](const Option &idea) { return idea.score > -hopelessLag; });
    return ideas.mid(0, std::max(wanted, std::min(hopeful, mostIdeas)));
}

double CunningCommander::beginToImagine(const BattleState &state, double effort)
{
    m_seed = SeededCup::branch(m_seed, 0);
    // An activation takes longer to think about among more units, so fewer are imagined.
    const auto units = double(std::ranges::count_if(state.units, &Formation::isOnTable));
    return effort * imaginedFutures / std::max(1.0, units / 12);
}

double CunningCommander::chanceIn(const BattleState &state, const Action &action, int future)
{
    m_understudy.begin(SeededCup::branch(~m_seed, future));
    const double chance = winningChance(
        m_understudy.staff(), futureOf<Play>(field(), state, action, m_understudy, activationsAhead, m_seed, future),
        m_calibration);
    return state.toAct == Role::Attacker ? chance : 1 - chance;
}

QList<RatedAction> CunningCommander::bestOf(const BattleState &state, const QList<Option> &ideas, qsizetype wanted,
                                            double effort)
{
    QList<double> priors;
    for (const Option &idea : ideas)
        priors << trustInSteady * idea.score;
    const double futures = beginToImagine(state, effort);
    QList<RatedAction> best;
    for (const RatedIdea &rated : bestIdeas(priors, wanted, futures, [&](int idea, int future) {
             return chanceIn(state, ideas[idea].action, future);
         }))
        best << RatedAction{ideas[rated.idea].action, rated.chance};
    return best;
}

Action CunningCommander::act(const BattleState &state)
{
    if (std::abs(winningChance(staff(), state) - 0.5) > 0.5 - foregone)
        return SteadyCommander::act(state);
    const QList<Option> ideas = shortlistFor(state, 1);
    return ideas.size() == 1 ? ideas.front().action : bestOf(state, ideas, 1, 1).constFirst().action;
}

QList<RatedAction> CunningCommander::bestActions(const BattleState &state, qsizetype wanted, double effort)
{
    return bestOf(state, shortlistFor(state, wanted), wanted, effort);
}

double CunningCommander::costOf(const BattleState &state, const Action &action, const Action &better, double effort)
{
    const int futures = EvenCup::tries * std::max(1, qRound(beginToImagine(state, effort) / 2 / EvenCup::tries));
    return meanChanceOf(0, 0, futures, [&](int, int future) {
        return chanceIn(state, better, future) - chanceIn(state, action, future);
    });
}

} // namespace fyrd::skirmish
