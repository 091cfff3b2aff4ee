#pragma once

#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/table/PlacementRules.h"

namespace fyrd::generic {

/// A board for any other ruleset. Its troops are plain counters, and it has no rule of its own.
class Generic final : public GameSystem, private TroopRules, private PlacementRules {
public:
    explicit Generic(const GameFolder &folder);

    const TroopRules *troopRules() const override { return this; }
    const PlacementRules *placementRules() const override { return this; }

private:
    const QList<Troop> &troops() const override { return m_counters; }
    Troop build(const TroopDesign &design) const override;
    QList<int> unitSizes(const Troop &) const override { return {1}; }
    QStringList basicRules(const QList<Troop> &) const override { return {}; }
    QList<CheckRule> checkRules() const override;
    QList<Finding> check(const Table &table, LengthUnit unit) const override;

    QList<Troop> m_counters;
};

} // namespace fyrd::generic
