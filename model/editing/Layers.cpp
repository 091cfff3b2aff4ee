#include "Layers.h"

namespace fyrd {

Layer layerOf(const Scenario &scenario, const ItemId &id)
{
    return findById(scenario.terrain, id)   ? Layer::Terrain
           : findById(scenario.zones, id)   ? Layer::Zones
           : findById(scenario.markers, id) ? Layer::Markers
                                            : Layer::Units;
}

QList<ItemId> LayerStates::reachable(const Scenario &scenario, QList<ItemId> ids) const
{
    if (const Layers barred = hidden | locked)
        ids.removeIf([&](const ItemId &id) { return barred.testFlag(layerOf(scenario, id)); });
    return ids;
}

} // namespace fyrd
