#include "model/games/brytenwalda/commanders/Foresight.h"

#include "WinningChance.h"
#include "model/games/brytenwalda/battle/Turns.h"

#include <algorithm>
#include <bit>

namespace fyrd::brytenwalda {

namespace {

constexpr int activationsAhead = 5;
/// What each point of the steady commander's score for an idea is taken to be worth, as a chance of winning.
constexpr double trustInSteady = 0.002;

} // namespace

void Foresight::begin(quint64 seed, const ByRole<TurnPlan> &plans)
{
    m_seed = seed;
    m_plans = plans;
}

double Foresight::playOut(const BattleState &state, const Action &action, int future)
{
    const quint64 seed = SeededCup::branch(m_seed, future / EvenCup::tries);
    m_understudy.begin(SeededCup::branch(~m_seed, future));
    m_understudy.staff().plans = m_plans;
    BattleState imagined = state;
    for (int step = 0; step <= activationsAhead && !imagined.conclusion; ++step) {
        // Each activation has its own dice, so that futures which differ early still share their later luck.
        EvenCup dice(SeededCup::branch(seed, step), future % EvenCup::tries);
        Play play{m_understudy.staff().field, imagined, dice, {&m_understudy, &m_understudy}};
        activate(play, step == 0 ? action : m_understudy.act(imagined));
    }
    const double chance = winningChance(m_understudy.staff(), imagined);
    return state.toAct == Role::Attacker ? chance : 1 - chance;
}

double Foresight::chanceAfter(const BattleState &state, const Action &action, int first, int futures)
{
    double sum = 0;
    for (int future = first; future < first + futures; ++future)
        sum += playOut(state, action, future);
    return sum / futures;
}

QList<RatedAction> Foresight::bestOf(const BattleState &state, const QList<Option> &ideas, qsizetype wanted,
                                     double futures)
{
    struct Trial {
        Option idea;
        double chance = 0;
    };
    QList<Trial> trials;
    for (const Option &idea : ideas)
        trials << Trial{idea};

    // After each round the worse half are dropped, and the rest get their share. A lone winner needs no last round.
    const int rounds = std::max(1, int(std::bit_width(size_t((trials.size() - 1) / wanted))) + (wanted > 1 ? 1 : 0));
    for (int round = 0, played = 0; round < rounds; ++round) {
        const int batch = EvenCup::tries
                          * std::max(1, qRound(futures / std::max(2, rounds) / double(trials.size()) / EvenCup::tries));
        for (Trial &trial : trials)
            trial.chance
                += (chanceAfter(state, trial.idea.action, played, batch) - trial.chance) * batch / (played + batch);
        played += batch;
        std::ranges::stable_sort(trials, std::greater(),
                                 [](const Trial &trial) { return trial.chance + trustInSteady * trial.idea.score; });
        trials.resize(std::min(trials.size(), std::max(wanted, (trials.size() + 1) / 2)));
    }
    QList<RatedAction> best;
    for (const Trial &trial : std::as_const(trials))
        best << RatedAction{trial.idea.action, trial.chance};
    return best;
}

} // namespace fyrd::brytenwalda
