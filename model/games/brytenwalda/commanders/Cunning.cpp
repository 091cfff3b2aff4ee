#include "model/games/brytenwalda/commanders/Cunning.h"

#include "WinningChance.h"

#include <algorithm>

namespace fyrd::brytenwalda {

namespace {

/// The futures that are imagined for one decision, with two dozen units on the table or fewer.
constexpr int imaginedFutures = 320;
constexpr qsizetype unitsConsidered = 3;
constexpr int ideasPerUnit = 4;
constexpr qsizetype mostIdeas = 8;
/// An idea that the steady commander scores this much lower than his own is not tried.
constexpr double hopelessLag = 10;
/// A battle whose result is as certain as this is not worth thinking about.
constexpr double foregone = 0.015;

bool isMove(const Action &action)
{
    return action.order == OrderKind::Forward || action.order == OrderKind::March
           || action.order == OrderKind::MoveAndShoot;
}

bool areAlike(const Action &a, const Action &b)
{
    return a.order == b.order && a.unordered == b.unordered
           && (isMove(a) ? dot(a.heading, b.heading) > 0.8 : a.target == b.target);
}

} // namespace

CunningCommander::CunningCommander(const Battlefield &field, const Routes &routes, const Weights &weights)
    : SteadyCommander(field, routes, weights)
    , m_foresight(field, routes, weights)
{
}

void CunningCommander::begin(quint64 seed)
{
    SteadyCommander::begin(seed);
    m_seed = seed;
}

QList<Idea> CunningCommander::shortlistFor(const BattleState &state, qsizetype wanted)
{
    const Context context(staff(), state, state.toAct);
    const WaitingUnits units = rankUnits(context, unitsConsidered);
    QList<Idea> ideas;
    for (const Waiting &waiting : units) {
        const qsizetype first = ideas.size();
        double best = 0;
        rankOrders(context, waiting, [&](const Option &option) {
            best = ideas.size() == first ? option.liking.total() : best;
            if (std::ranges::none_of(std::span(ideas).subspan(first),
                                     [&](const Idea &idea) { return areAlike(idea.action, option.action); }))
                ideas << Idea{option.action,
                              units.front().liking.total() - waiting.liking.total() + best - option.liking.total()};
            return ideas.size() - first < ideasPerUnit;
        });
    }
    std::ranges::stable_sort(ideas, {}, &Idea::lag);
    const qsizetype hopeful = std::ranges::count_if(ideas, [](const Idea &idea) { return idea.lag < hopelessLag; });
    return ideas.mid(0, std::max(wanted, std::min(hopeful, mostIdeas)));
}

double CunningCommander::beginToImagine(const BattleState &state, double effort)
{
    m_seed = SeededCup::branch(m_seed, 0);
    m_foresight.begin(m_seed, staff().plans);
    // An activation takes longer to think about among more units, so fewer are imagined.
    const auto units = double(std::ranges::count_if(state.units, &Formation::isOnTable));
    return effort * imaginedFutures / std::max(1.0, units / 24);
}

Action CunningCommander::act(const BattleState &state)
{
    const auto isNearEnemy = [&](int unit) {
        const Formation &self = state.units[unit];
        return field().positionOf(state).nearestEnemy(self,
                                                      std::max(self.profile.range(), 3 * self.profile.doubleMove()),
                                                      [](const Formation &) { return true; });
    };
    if (std::ranges::none_of(state.waitingUnits(), isNearEnemy)
        || std::abs(winningChance(staff(), state) - 0.5) > 0.5 - foregone)
        return SteadyCommander::act(state);
    const QList<Idea> ideas = shortlistFor(state, 1);
    return ideas.size() == 1 ? ideas.front().action
                             : m_foresight.bestOf(state, ideas, 1, beginToImagine(state, 1)).constFirst().action;
}

QList<RatedAction> CunningCommander::bestActions(const BattleState &state, qsizetype wanted, double effort)
{
    const QList<Idea> ideas = shortlistFor(state, wanted);
    return m_foresight.bestOf(state, ideas, wanted, beginToImagine(state, effort));
}

double CunningCommander::costOf(const BattleState &state, const Action &action, const Action &better, double effort)
{
    const int futures = EvenCup::tries * std::max(1, qRound(beginToImagine(state, effort) / 2 / EvenCup::tries));
    return m_foresight.chanceAfter(state, better, 0, futures) - m_foresight.chanceAfter(state, action, 0, futures);
}

} // namespace fyrd::brytenwalda
