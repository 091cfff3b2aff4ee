#include "Battles.h"

#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Cunning.h"
#include "model/games/brytenwalda/commanders/Yardsticks.h"

namespace fyrd::brytenwalda {

namespace {

class Rivalry final : public Contest {
public:
    Rivalry(const Theatre &theatre, ByRole<CommanderKind> kinds)
        : m_field(theatre.field())
        , m_commanders{theatre.commander(kinds.attacker), theatre.commander(kinds.defender)}
    {
    }

    PlayedBattle play(quint64 seed) override
    {
        const BattleState state = playThrough(seed, nullptr);
        PlayedBattle result{*state.conclusion, state.turn};
        for (int unit = 0; unit < state.count(); ++unit)
            result.modelsLeft << state.modelsLeft(unit);
        return result;
    }

    BattleAccount tell(quint64 seed) override
    {
        Chronicle chronicle(m_field);
        playThrough(seed, &chronicle);
        return chronicle.account();
    }

private:
    BattleState playThrough(quint64 seed, Chronicle *chronicle)
    {
        // The commanders' chance is their own, so that they can't foresee the dice.
        SeededCup dice(SeededCup::branch(seed, 0));
        m_commanders.attacker->begin(SeededCup::branch(seed, 1));
        m_commanders.defender->begin(SeededCup::branch(seed, 2));
        BattleState state = m_field.opening;
        Play play{m_field, state, dice, {m_commanders.attacker.get(), m_commanders.defender.get()}, chronicle};
        beginBattle(play);
        playOn(play);
        return state;
    }

    const Battlefield &m_field;
    ByRole<std::unique_ptr<Commander>> m_commanders;
};

} // namespace

Theatre::Theatre(Battlefield field)
    : m_field(std::move(field))
    , m_routes(m_field)
{
}

std::unique_ptr<Commander> Theatre::commander(CommanderKind kind) const
{
    switch (kind) {
    case CommanderKind::Steady: break;
    case CommanderKind::Cunning: return std::make_unique<CunningCommander>(m_field, m_routes);
    case CommanderKind::Random: return std::make_unique<RandomCommander>(m_field);
    case CommanderKind::Hold: return std::make_unique<HoldCommander>(m_field);
    case CommanderKind::Rush: return std::make_unique<RushCommander>(m_field);
    }
    return std::make_unique<SteadyCommander>(m_field, m_routes);
}

std::unique_ptr<Contest> Theatre::contest(ByRole<CommanderKind> commanders) const
{
    return std::make_unique<Rivalry>(*this, commanders);
}

} // namespace fyrd::brytenwalda
