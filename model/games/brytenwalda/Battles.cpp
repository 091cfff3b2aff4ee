#include "Battles.h"

#include "Watcher.h"
#include "model/games/brytenwalda/battle/Chronicle.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Blinkered.h"
#include "model/games/brytenwalda/commanders/Cunning.h"
#include "model/games/brytenwalda/commanders/Yardsticks.h"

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

class Rivalry final : public Contest {
public:
    Rivalry(const Theatre &theatre, ByRole<CommanderKind> kinds, std::stop_token stop)
        : m_theatre(theatre)
        , m_commanders{theatre.commander(kinds.attacker), theatre.commander(kinds.defender)}
        , m_stop(std::move(stop))
    {
    }

    PlayedBattle play(quint64 seed) override { return playThrough(seed, nullptr); }

    WatchedBattle watch(quint64 seed) override
    {
        if (!m_watcher)
            m_watcher.emplace(m_theatre.field(), m_theatre.watchedPlaces());
        return m_watcher->notesOn(playThrough(seed, &*m_watcher));
    }

    BattleAccount tell(quint64 seed) override
    {
        Chronicle chronicle(m_theatre.field());
        playThrough(seed, &chronicle);
        return chronicle.account();
    }

private:
    PlayedBattle playThrough(quint64 seed, Witness *witness)
    {
        // The commanders' chance is their own, so that they can't foresee the dice.
        SeededCup dice(SeededCup::branch(seed, 0));
        m_commanders.attacker->begin(SeededCup::branch(seed, 1));
        m_commanders.defender->begin(SeededCup::branch(seed, 2));
        BattleState state = m_theatre.field().opening;
        Play play{m_theatre.field(), state, dice, {m_commanders.attacker.get(), m_commanders.defender.get()}, witness};
        beginBattle(play);
        while (!state.conclusion && !m_stop.stop_requested())
            activate(play, m_commanders[state.toAct]->act(state));

        PlayedBattle result{state.conclusion.value_or(Conclusion()), state.turn};
        for (int unit = 0; unit < state.count(); ++unit)
            result.modelsLeft << state.modelsLeft(unit);
        return result;
    }

    const Theatre &m_theatre;
    ByRole<std::unique_ptr<Commander>> m_commanders;
    std::stop_token m_stop;
    std::optional<Watcher> m_watcher;
};

} // namespace

Theatre::Theatre(Battlefield field)
    : m_field(std::move(field))
    , m_routes(m_field)
{
}

std::unique_ptr<Commander> Theatre::commander(CommanderKind kind) const
{
    std::unique_ptr<Commander> commander = makeCommander(kind, m_field, m_routes);
    return hasSecrets(m_field) ? std::make_unique<BlinkeredCommander>(m_field, std::move(commander))
                               : std::move(commander);
}

QList<GoalPlace> Theatre::goalPlaces() const
{
    const QList<WatchedPlace> all = watchedPlaces();
    return {all.begin(), all.end()};
}

std::unique_ptr<Contest> Theatre::contest(ByRole<CommanderKind> commanders, std::stop_token stop) const
{
    return std::make_unique<Rivalry>(*this, commanders, std::move(stop));
}

} // namespace fyrd::brytenwalda
