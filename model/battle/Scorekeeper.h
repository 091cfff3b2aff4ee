#pragma once

#include "RoutineRun.h"
#include "model/game/GameSystem.h"
#include "model/game/Referee.h"

namespace fyrd {

/// The referee for players who only keep count, in any game. It accepts any table, and asks something only while it
/// runs one of the game's routines.
class Scorekeeper final : public Referee {
public:
    /// The first moment of a battle that goes on from \a table.
    static Moment startingAt(const GameSystem &game, const Scenario &table);
    /// The moment after a referee has left \a table to the players.
    static Moment takingOver(const GameSystem &game, Scenario table);

    Scorekeeper(const GameSystem &game, Scenario table, BattleAccount news = {}, std::optional<RoutineRun> run = {});

    const Question &question() const override { return m_question; }
    Scenario table() const override { return m_table; }
    BattleStanding standing() const override;
    const BattleAccount &news() const override { return m_news; }
    Result<Moment> after(const Reply &reply) const override;
    Snapshot snapshot() const override;
    Moment resumedAt(const Snapshot &snapshot) const override;
    QList<Plan> whatIf(const ItemId &unit, const ItemId &target) const override;

private:
    /// The moment that \a run has reached, whose first events have been \a told already.
    Moment reachedBy(const RoutineRun &run, qsizetype told) const;
    Moment ended(const std::optional<Conclusion> &agreed) const;

    const GameSystem &m_game;
    Scenario m_table;
    BattleAccount m_news;
    Question m_question;
    std::optional<RoutineRun> m_run; ///< A routine that is waiting for a reply.
};

/// An account that starts from \a table, and has no events.
BattleAccount accountStartingAt(const GameSystem &game, const Scenario &table);

} // namespace fyrd
