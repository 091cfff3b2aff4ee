#include "TableModel.h"

#include "model/table/PlacementRules.h"

#include <QSet>

namespace fyrd {

TableModel::TableModel(const Systems &systems, const Scenario &scenario, QObject *parent)
    : QObject(parent)
    , m_systems(systems)
    , m_table(systems.gameOf(scenario), scenario)
    , m_findings(checkTable(m_table, m_displayUnit))
{
}

void TableModel::layOut(const Scenario &scenario)
{
    m_table = Table(m_systems.gameOf(scenario), scenario);
    m_findings = checkTable(m_table, m_displayUnit);
    const QList<ItemId> ids = scenario.itemIds();
    const QSet<ItemId> present(ids.begin(), ids.end());
    const bool lostSome = m_selection.removeIf([&](const ItemId &id) { return !present.contains(id); }) > 0;
    emit changed();
    if (lostSome)
        emit selectionChanged();
}

void TableModel::select(QList<ItemId> ids)
{
    ids = m_layers.reachable(scenario(), ids);
    ids.removeDuplicates();
    if (ids == m_selection)
        return;
    m_selection = ids;
    emit selectionChanged();
}

void TableModel::selectNew(const QList<ItemId> &ids)
{
    LayerStates layers = m_layers;
    for (const ItemId &id : ids) {
        layers.hidden.setFlag(layerOf(scenario(), id), false);
        layers.locked.setFlag(layerOf(scenario(), id), false);
    }
    setLayers(layers);
    select(ids);
}

void TableModel::setLayers(const LayerStates &layers)
{
    if (std::exchange(m_layers, layers) == layers)
        return;
    select(m_selection);
    emit layersChanged();
}

void TableModel::setDisplayUnit(LengthUnit unit)
{
    m_displayUnit = unit;
    show(Scenario(scenario()));
}

void TableModel::reword(const Scenario &scenario)
{
    m_table.scenario = scenario;
    emit changed();
    emit edited();
}

void TableModel::show(const Scenario &scenario)
{
    layOut(scenario);
    emit edited();
    emit boardEdited();
}

} // namespace fyrd
