#pragma once

#include "model/counting/RoutineRules.h"

namespace fyrd::solo {

/// Fyrd draws the tokens, and runs the attacker's first two units that have no place: the flank march and the town
/// force.
class Albany final : public RoutineRules {
public:
    void prepare(Scenario &table) const override;
    QList<Routine> routines(const Scenario &table) const override;
    void describe(const Scenario &table, BattleStanding &standing) const override;
    Result<> run(const GivenOrder &routine, Umpire &umpire) const override;
};

} // namespace fyrd::solo
