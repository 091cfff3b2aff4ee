#pragma once

#include "model/counting/RoutineRules.h"

namespace fyrd::solo {

/// The player is the attacker, and Fyrd runs the hidden enemy, the herd and the column's luck.
class Convoy final : public RoutineRules {
public:
    void prepare(Scenario &table) const override;
    QList<Routine> routinesOf(const Scenario &table, const Unit &unit) const override;
    QList<Routine> routines(const Scenario &table) const override;
    void describe(const Scenario &table, BattleStanding &standing) const override;
    Result<> run(const GivenOrder &routine, Umpire &umpire) const override;
};

} // namespace fyrd::solo
