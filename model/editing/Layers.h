#pragma once

#include "model/output/drawing/MapOptions.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

Layer layerOf(const Scenario &scenario, const ItemId &id);

/// What the designer has put out of the way for the moment. It is no part of the scenario, and changes no print.
struct LayerStates {
    Layers hidden;
    Layers locked;

    bool hides(const Scenario &scenario, const ItemId &id) const
    {
        return hidden && hidden.testFlag(layerOf(scenario, id));
    }
    /// Those of \a ids that may be selected.
    QList<ItemId> reachable(const Scenario &scenario, QList<ItemId> ids) const;

    bool operator==(const LayerStates &) const = default;
};

} // namespace fyrd
