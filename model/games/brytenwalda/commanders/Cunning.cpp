#include "model/games/brytenwalda/commanders/Cunning.h"

#include "WinningChance.h"
#include "model/games/brytenwalda/battle/Turns.h"

#include <QtMath>

#include <algorithm>
#include <bit>

namespace fyrd::brytenwalda {

namespace {

/// The futures that are imagined for one decision, with two dozen units on the table or fewer.
constexpr int imaginedFutures = 320;
constexpr int activationsAhead = 5;
constexpr int unitsConsidered = 3;
constexpr int ideasPerUnit = 4;
constexpr int mostIdeas = 8;
/// An idea that the steady commander scores this much lower than his own is not tried.
constexpr double hopelessLag = 7;
/// What each point of his score is taken to be worth, as a chance of winning.
constexpr double trustInSteady = 0.003;
/// A battle whose result is as certain as this is not worth thinking about.
constexpr double foregone = 0.015;

} // namespace

CunningCommander::CunningCommander(const Battlefield &field, const Routes &routes, const Weights &weights)
    : SteadyCommander(field, routes, weights)
    , m_understudy(field, routes, weights)
{
}

void CunningCommander::begin(quint64 seed)
{
    SteadyCommander::begin(seed);
    m_seed = seed;
}

double CunningCommander::playOut(const BattleState &state, const Action &action, quint64 seed)
{
    BattleState future = state;
    SeededCup dice(seed);
    m_understudy.begin(SeededCup::branch(seed, 0));
    m_understudy.staff().plans = staff().plans;
    Play play{field(), future, dice, {&m_understudy, &m_understudy}};
    activate(play, action);
    for (int step = 1; step <= activationsAhead && !future.conclusion; ++step) {
        // Each activation has its own dice, so that futures which differ early still share their later luck.
        dice = SeededCup(SeededCup::branch(seed, step));
        activate(play, m_understudy.act(future));
    }
    const double chance = winningChance(m_understudy.staff(), future);
    return state.toAct == Role::Attacker ? chance : 1 - chance;
}

Action CunningCommander::act(const BattleState &state)
{
    m_seed = SeededCup::branch(m_seed, 0);
    const auto isNearEnemy = [&](int unit) {
        const Formation &self = state.units[unit];
        return field().positionOf(state).nearestEnemy(self,
                                                      std::max(self.profile.range(), 3 * self.profile.doubleMove()),
                                                      [](const Formation &) { return true; });
    };
    if (std::ranges::none_of(state.waitingUnits(), isNearEnemy)
        || std::abs(winningChance(staff(), state) - 0.5) > 0.5 - foregone)
        return SteadyCommander::act(state);

    struct Trial {
        Option idea;
        double total = 0;
    };
    QList<Trial> trials;
    for (const Option &idea : ideasFor(state, unitsConsidered, ideasPerUnit)) {
        if (idea.score > -hopelessLag)
            trials << Trial{idea};
    }
    std::ranges::stable_sort(trials, std::greater(), [](const Trial &trial) { return trial.idea.score; });
    trials.resize(std::min<qsizetype>(trials.size(), mostIdeas));

    // An activation takes longer to think about among more units, so fewer are imagined.
    const auto units = double(std::ranges::count_if(state.units, &Formation::isOnTable));
    const double futures = imaginedFutures / std::max(1.0, units / 24);

    // Every idea meets the same dice. After each round the worse half are dropped, and the rest get their share.
    const auto rounds = double(std::bit_width(size_t(trials.size() - 1)));
    for (int played = 0; trials.size() > 1; trials.resize((trials.size() + 1) / 2)) {
        for (const int until = played + qCeil(futures / std::max(2.0, rounds) / double(trials.size())); played < until;
             ++played) {
            for (Trial &trial : trials)
                trial.total += playOut(state, trial.idea.action, SeededCup::branch(m_seed, played + 1));
        }
        std::ranges::stable_sort(trials, std::greater(), [&](const Trial &trial) {
            return trial.total / played + trustInSteady * trial.idea.score;
        });
    }
    return trials.front().idea.action;
}

} // namespace fyrd::brytenwalda
