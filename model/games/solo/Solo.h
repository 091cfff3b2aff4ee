#pragma once

#include "model/table/OpenTableGame.h"
#include "play/Albany.h"
#include "play/Convoy.h"
#include "play/Forest.h"
#include "play/TribalClash.h"

namespace fyrd::solo {

/// Four solo games. They have no army lists, so their troops are only counters for the map.
class Solo final : public OpenTableGame {
public:
    explicit Solo(const GameFolder &folder);

    QList<PlayAid> makePlayAids() const override;
    const RoutineRules *routineRules(const Scenario &scenario) const override;

private:
    const QList<Troop> &troops() const override { return m_counters; }
    Troop build(const TroopDesign &design) const override
    {
        return {.id = design.id, .name = design.name, .base = {2, 2}};
    }
    QList<int> unitSizes(const Troop &troop) const override { return {m_sizes.value(troop.id, 1), 1}; }
    /// The set-up's own article tells its game; the others' rules would only be in the way.
    QStringList basicRules(const QList<Troop> &) const override { return {"ad-hoc-decisions", "spider-tests"}; }

    QList<Troop> m_counters;
    QHash<QString, int> m_sizes;
    Albany m_albany;
    Convoy m_convoy;
    Forest m_forest;
    TribalClash m_tribalClash{*this};
};

} // namespace fyrd::solo
