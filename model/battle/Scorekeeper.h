#pragma once

#include "model/game/GameSystem.h"
#include "model/game/Referee.h"

namespace fyrd {

/// The referee for players who only keep count, in any game. Asks nothing, and accepts any table.
class Scorekeeper final : public Referee {
public:
    /// The first moment of a battle that goes on from \a table.
    static Moment startingAt(const GameSystem &game, const Scenario &table);
    /// The moment after a referee has left \a table to the players.
    static Moment takingOver(const GameSystem &game, Scenario table);

    Scorekeeper(const GameSystem &game, Scenario table, BattleAccount news = {});

    const Question &question() const override { return m_question; }
    Scenario table() const override { return m_table; }
    BattleStanding standing() const override;
    const BattleAccount &news() const override { return m_news; }
    Result<Moment> after(const Reply &reply) const override;
    Snapshot snapshot() const override { return {m_table}; }
    Moment resumedAt(const Snapshot &snapshot) const override;
    QList<Plan> whatIf(const ItemId &unit, const ItemId &target) const override;

private:
    Moment ended(const std::optional<Conclusion> &agreed) const;

    const GameSystem &m_game;
    Scenario m_table;
    BattleAccount m_news;
    Question m_question;
};

/// An account that starts from \a table, and has no events.
BattleAccount accountStartingAt(const GameSystem &game, const Scenario &table);

} // namespace fyrd
