#pragma once

#include "Battlefield.h"
#include "Observer.h"

namespace fyrd::brytenwalda {

/// Writes down a battle as it is played. Each event gets the dice and the changes since the one before it.
class Recorder final : public Observer {
public:
    explicit Recorder(const Battlefield &field)
        : m_field(field)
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
    BattleAccount m_account;
    BattleState::Few<Formation> m_seen;
    QList<int> m_dice;
};

} // namespace fyrd::brytenwalda
