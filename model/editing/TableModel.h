#pragma once

#include "Layers.h"
#include "model/games/Systems.h"
#include "model/scenario/Finding.h"
#include "model/table/Table.h"

#include <QObject>

namespace fyrd {

/// A table as a board shows it, with the selection that its views share. The open document feeds one, and so does a
/// battle or a replay.
class TableModel : public QObject {
    Q_OBJECT

public:
    TableModel(const Systems &systems, const Scenario &scenario, QObject *parent = nullptr);

    const Systems &systems() const { return m_systems; }
    const GameSystem &game() const { return *m_table.game; }
    // These three include any preview.
    const Scenario &scenario() const { return m_table.scenario; }
    const Table &table() const { return m_table; }
    const QList<Finding> &findings() const { return m_findings; }

    /// Whether the table shows an edit that has not been made yet.
    virtual bool isPreviewing() const { return false; }
    /// The scenario without any preview.
    virtual const Scenario &committed() const { return scenario(); }

    const QList<ItemId> &selection() const { return m_selection; }
    /// Items on a hidden or a locked layer are passed over.
    void select(QList<ItemId> ids);
    /// Selects items that have just been added, and shows and unlocks their layers.
    void selectNew(const QList<ItemId> &ids);

    const LayerStates &layers() const { return m_layers; }
    void setLayers(const LayerStates &layers);

    LengthUnit displayUnit() const { return m_displayUnit; }
    void setDisplayUnit(LengthUnit unit);

signals:
    void changed();
    /// Follows changed(), unless only a preview changed.
    void edited();
    /// Follows edited(), unless only the story's words changed.
    void boardEdited();
    /// Emitted when the table becomes a different one, and not a later state of the same one.
    void replaced();
    void selectionChanged();
    void layersChanged();

protected:
    /// Lays out and checks \a scenario, and emits changed().
    void layOut(const Scenario &scenario);
    /// Takes a \a scenario that differs only in words that neither the map nor a check reads.
    void reword(const Scenario &scenario);
    /// Shows \a scenario as the table's new state.
    void show(const Scenario &scenario);

private:
    const Systems &m_systems;
    LengthUnit m_displayUnit = LengthUnit::Centimetre;
    Table m_table;
    QList<Finding> m_findings;
    QList<ItemId> m_selection;
    LayerStates m_layers;
};

/// A table that is only looked at, and shows whatever it is given.
class ReadOnlyTable final : public TableModel {
public:
    using TableModel::show;
    using TableModel::TableModel;
};

} // namespace fyrd
