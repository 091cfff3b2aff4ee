#pragma once

#include "Battlefield.h"
#include "Observer.h"

#include <functional>

namespace fyrd::brytenwalda {

/// Writes down a battle as it is played. Each event gets the dice and the changes since the one before it.
class Recorder final : public Observer {
public:
    /// Gives the attacker's chance of winning.
    using Judge = std::function<double(const BattleState &)>;

    /// With a \a judge, the account has the score, and the chance of winning as each turn begins.
    explicit Recorder(const Battlefield &field, Judge judge = {})
        : m_field(field)
        , m_judge(std::move(judge))
    {
    }

    void open(const BattleState &state) override;
    void noteDie(int face) override { m_dice << face; }
    void record(const event::Any &event, const BattleState &state) override;

    const BattleAccount &account() const { return m_account; }

private:
    UnitSnapshot snapshotOf(const BattleState &state, int unit) const;
    TokenPlaces tokensOf(const BattleState &state) const;

    const Battlefield &m_field;
    Judge m_judge;
    BattleAccount m_account;
    BattleState::Few<Formation> m_seen;
    QList<int> m_dice;
};

} // namespace fyrd::brytenwalda
