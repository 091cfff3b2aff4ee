#pragma once

#include "Armoury.h"
#include "model/counting/RoutineRules.h"
#include "model/table/Table.h"

namespace fyrd::medieval {

// The conditions that a duel heeds. Their ids are also the keys of its inputs.
inline constexpr std::array duelConditions{"shielding", "trapped", "banner"};

/// What Fyrd does for the players of a counted skirmish.
class Routines final : public RoutineRules {
public:
    Routines(const GameSystem &game, const Armoury &armoury)
        : m_game(game)
        , m_armoury(armoury)
    {
    }

    QList<Routine> routinesOf(const Scenario &table, const Unit &unit) const override;
    QList<Condition> conditions(const Troop &troop) const override;
    void describe(const Scenario &table, BattleStanding &standing) const override;
    Result<> run(const GivenOrder &routine, Umpire &umpire) const override;

private:
    /// Asks how many support \a fighter, if any could.
    int askForSupport(Umpire &umpire, const Table::Body &fighter) const;

    const GameSystem &m_game;
    const Armoury &m_armoury;
};

} // namespace fyrd::medieval
