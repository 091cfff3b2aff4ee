#pragma once

#include "model/counting/RoutineRules.h"

namespace fyrd::solo {

/// The attacker's units are the party, and the first of them is its guide. The first wood is the forest, and the first
/// hill is the barrow.
class Forest final : public RoutineRules {
public:
    QList<Routine> routines(const Scenario &table) const override;
    void describe(const Scenario &table, BattleStanding &standing) const override;
    Result<> run(const GivenOrder &routine, Umpire &umpire) const override;
};

} // namespace fyrd::solo
