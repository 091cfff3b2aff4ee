#include "PreparedBattlefield.h"

#include "PlaytestObserver.h"
#include "model/games/brytenwalda/battle/Recorder.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Cunning.h"
#include "model/games/brytenwalda/commanders/NoPeeking.h"
#include "model/games/brytenwalda/commanders/SimpleCommanders.h"

namespace fyrd::brytenwalda {

namespace {

std::unique_ptr<Commander> makeCommander(CommanderKind kind, const Battlefield &field, const Routes &routes)
{
    switch (kind) {
    case CommanderKind::Steady: break;
    case CommanderKind::Cunning: return std::make_unique<CunningCommander>(field, routes);
    case CommanderKind::Random: return std::make_unique<RandomCommander>(field);
    case CommanderKind::Hold: return std::make_unique<HoldCommander>(field);
    case CommanderKind::Rush: return std::make_unique<RushCommander>(field);
    }
    return std::make_unique<SteadyCommander>(field, routes);
}

class CommanderMatch final : public Match {
public:
    CommanderMatch(const PreparedBattlefield &prepared, ByRole<CommanderKind> kinds, std::stop_token stop)
        : m_prepared(prepared)
        , m_commanders{prepared.commander(kinds.attacker), prepared.commander(kinds.defender)}
        , m_stop(std::move(stop))
    {
    }

    PlayedBattle play(quint64 seed) override { return playThrough(seed, nullptr); }

    WatchedBattle watch(quint64 seed) override
    {
        if (!m_playtestObserver)
            m_playtestObserver.emplace(m_prepared.field(), m_prepared.watchedPlaces());
        return m_playtestObserver->notesOn(playThrough(seed, &*m_playtestObserver));
    }

    BattleAccount tell(quint64 seed) override
    {
        Recorder recorder(m_prepared.field());
        playThrough(seed, &recorder);
        return recorder.account();
    }

private:
    PlayedBattle playThrough(quint64 seed, Observer *observer)
    {
        // The commanders' chance is their own, so that they can't foresee the dice.
        SeededCup dice(SeededCup::branch(seed, 0));
        m_commanders.attacker->begin(SeededCup::branch(seed, 1));
        m_commanders.defender->begin(SeededCup::branch(seed, 2));
        BattleState state = m_prepared.field().opening;
        Play play{
            m_prepared.field(), state, dice, {m_commanders.attacker.get(), m_commanders.defender.get()}, observer};
        beginBattle(play);
        while (!state.conclusion && !m_stop.stop_requested())
            activate(play, m_commanders[state.toAct]->act(state));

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
    std::optional<PlaytestObserver> m_playtestObserver;
};

} // namespace

PreparedBattlefield::PreparedBattlefield(Battlefield field)
    : m_field(std::move(field))
    , m_routes(m_field)
{
}

std::unique_ptr<Commander> PreparedBattlefield::commander(CommanderKind kind) const
{
    std::unique_ptr<Commander> commander = makeCommander(kind, m_field, m_routes);
    return hasSecrets(m_field) ? std::make_unique<NoPeekingCommander>(m_field, std::move(commander))
                               : std::move(commander);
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
