#pragma once

#include "model/output/drawing/MapOptions.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

Layer layerOf(const Scenario &scenario, const ItemId &id);

/// The layers that the designer has hidden or locked for now. They are no part of the scenario, and change no print.
struct LayerStates {
    Layers hidden;
    Layers locked;

    bool hides(const Scenario &scenario, const ItemId &id) const
    {
        return hidden && hidden.testFlag(layerOf(scenario, id));
    }
    /// Returns the \a ids that may be selected.
    QList<ItemId> reachable(const Scenario &scenario, QList<ItemId> ids) const;

    bool operator==(const LayerStates &) const = default;
};

} // namespace fyrd
