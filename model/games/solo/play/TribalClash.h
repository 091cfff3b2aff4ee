#pragma once

#include "model/counting/RoutineRules.h"
#include "model/game/GameSystem.h"

namespace fyrd::solo {

/// The player moves both tribes. Fyrd keeps the chiefs' books, and fights out whatever has come to blows.
class TribalClash final : public RoutineRules {
public:
    explicit TribalClash(const GameSystem &game)
        : m_game(game)
    {
    }

    QList<Routine> routinesOf(const Scenario &table, const Unit &unit) const override;
    QList<Condition> conditions(const Troop &troop) const override;
    QList<Routine> routines(const Scenario &table) const override;
    void describe(const Scenario &table, BattleStanding &standing) const override;
    Result<> run(const GivenOrder &routine, Umpire &umpire) const override;

private:
    const GameSystem &m_game;
};

} // namespace fyrd::solo
