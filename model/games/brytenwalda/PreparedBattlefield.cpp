#include "PreparedBattlefield.h"

#include "PlaytestObserver.h"
#include "TrialCourses.h"
#include "model/games/brytenwalda/battle/Recorder.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Cunning.h"
#include "model/games/brytenwalda/commanders/NoPeeking.h"
#include "model/games/brytenwalda/commanders/SimpleCommanders.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"

namespace fyrd::brytenwalda {

namespace {

std::unique_ptr<Commander> makeCommander(CommanderKind kind, const Battlefield &field, const Routes &routes,
                                         const Weights &weights)
{
    switch (kind) {
    case CommanderKind::Steady:
    case CommanderKind::Green: break;
    case CommanderKind::Cunning: return std::make_unique<CunningCommander>(field, routes, weights);
    case CommanderKind::Random: return std::make_unique<RandomCommander>(field);
    case CommanderKind::Hold: return std::make_unique<HoldCommander>(field);
    case CommanderKind::Rush: return std::make_unique<RushCommander>(field);
    }
    auto commander = std::make_unique<SteadyCommander>(field, routes, weights);
    if (kind == CommanderKind::Green)
        commander->setTemper(SteadyCommander::green);
    return commander;
}

class CommanderMatch final : public Match {
public:
    CommanderMatch(const PreparedBattlefield &prepared, ByRole<CommanderKind> kinds, std::stop_token stop)
        : m_prepared(prepared)
        , m_commanders{prepared.commander(kinds.attacker), prepared.commander(kinds.defender)}
        , m_stop(std::move(stop))
        , m_judge(prepared.staff())
    {
    }

    PlayedBattle play(quint64 seed) override { return playThrough(seed, nullptr); }

    WatchedBattle watch(quint64 seed) override
    {
        if (!m_playtestObserver)
            m_playtestObserver.emplace(m_judge, m_prepared.watchedPlaces());
        // The chances are slow to judge, and a sample of the battles tells as much.
        m_playtestObserver->setNotesChances(seed % 4 == 0);
        return m_playtestObserver->notesOn(playThrough(seed, &*m_playtestObserver));
    }

    BattleAccount tell(quint64 seed) override
    {
        Staff judge{m_prepared.field(), m_prepared.routes(), m_prepared.calibratedWeights()};
        Recorder recorder(m_prepared.field(),
                          [&judge](const BattleState &state) { return winningChance(judge, state); });
        playThrough(seed, &recorder);
        return recorder.account();
    }

private:
    PlayedBattle playThrough(quint64 seed, Observer *observer)
    {
        const BattleState state
            = m_prepared.play({m_commanders.attacker.get(), m_commanders.defender.get()}, seed, observer, m_stop);
        PlayedBattle result{state.conclusion.value_or(Conclusion()), state.turn};
        for (int unit = 0; unit < state.count(); ++unit)
            result.modelsLeft << state.modelsLeft(unit);
        for (int goal = 0; m_prepared.field().hasOwnGoals && goal < state.goals.size(); ++goal)
            result.goals << state.goals[goal];
        result.points = pointsOf(m_prepared.field(), state);
        return result;
    }

    const PreparedBattlefield &m_prepared;
    ByRole<std::unique_ptr<Commander>> m_commanders;
    std::stop_token m_stop;
    Staff m_judge; ///< Works out the winning chances for onlookers.
    std::optional<PlaytestObserver> m_playtestObserver;
};

} // namespace

PreparedBattlefield::PreparedBattlefield(Battlefield field)
    : m_field(std::move(field))
    , m_routes(m_field)
{
}

const Weights &PreparedBattlefield::calibratedWeights() const
{
    std::call_once(m_calibrating, [this] {
        m_calibrated.emplace(Weights::shipped()).calibration = Calibration::fittedTo(trialCoursesOn(*this));
    });
    return *m_calibrated;
}

std::unique_ptr<Commander> PreparedBattlefield::commander(CommanderKind kind, const Weights &weights) const
{
    return keptInTheDark(makeCommander(kind, m_field, m_routes, weights));
}

std::unique_ptr<Commander> PreparedBattlefield::keptInTheDark(std::unique_ptr<Commander> commander) const
{
    return hasSecrets(m_field) ? std::make_unique<NoPeekingCommander>(m_field, std::move(commander))
                               : std::move(commander);
}

BattleState PreparedBattlefield::play(ByRole<Commander *> commanders, quint64 seed, Observer *observer,
                                      const std::stop_token &stop) const
{
    // The commanders' chance is their own, so that they can't foresee the dice.
    SeededCup dice(SeededCup::branch(seed, 0));
    commanders.attacker->begin(SeededCup::branch(seed, 1));
    commanders.defender->begin(SeededCup::branch(seed, 2));

    BattleState state = m_field.opening;
    Play play{m_field, state, dice, commanders, observer};
    beginBattle(play);
    while (!state.conclusion && !stop.stop_requested())
        activate(play, commanders[state.toAct]->act(state));
    return state;
}

QList<BattleGoalName> PreparedBattlefield::goalNames() const
{
    QList<BattleGoalName> names;
    for (const BattleGoal &goal : m_field.goals) {
        if (m_field.hasOwnGoals)
            names << BattleGoalName{goal.id, goal.role, goal.title.isEmpty() ? goal.way : goal.title};
    }
    return names;
}

QList<GoalPlace> PreparedBattlefield::goalPlaces() const
{
    const QList<WatchedPlace> all = watchedPlaces();
    return {all.begin(), all.end()};
}

std::unique_ptr<Match> PreparedBattlefield::match(ByRole<CommanderKind> commanders, std::stop_token stop) const
{
    return std::make_unique<CommanderMatch>(*this, commanders, std::move(stop));
}

} // namespace fyrd::brytenwalda
