#pragma once

#include "Layers.h"
#include "model/games/Systems.h"
#include "model/scenario/Finding.h"
#include "model/table/Table.h"

#include <QUndoStack>

#include <functional>

namespace fyrd {

using Edit = std::function<void(Scenario &)>;

/// A document's undo stack as a value, which can be handed to another document.
struct History {
    QList<Scenario> states; ///< The oldest first. There is one more of them than of steps.
    QStringList steps; ///< What the Edit menu calls the change from each state to the next.
    int present = 0;
    int saved = -1; ///< The state that the file holds, or -1 for none.
};

/// The open scenario, with its undo history, its findings and the selection that every view shares.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const Systems &systems, const Scenario &scenario, QObject *parent = nullptr);

    ~Document() override;

    const Systems &systems() const { return m_systems; }
    const GameSystem &game() const { return *m_table.game; }
    // These three include any preview.
    const Scenario &scenario() const { return m_table.scenario; }
    const Table &table() const { return m_table; }
    const QList<Finding> &findings() const { return m_findings; }
    /// Without any preview.
    const Scenario &committed() const { return m_committed; }
    /// With the attacker's swap applied, so that coordinates are those on screen.
    Scenario asShown() const;

    QUndoStack &undoStack() { return m_undoStack; }
    History history() const;
    /// Starts afresh at the present state of \a history. Its other states are kept as far as the games accept them.
    void restore(const History &history, const QString &path);
    /// One undo step, unless it changes nothing. Successive edits with the same \a mergeKey share a step.
    void edit(const QString &text, const Edit &edit, const QString &mergeKey = {});
    /// Adapts an edit that works on asShown().
    Edit onBoard(const Edit &edit) const;

    /// Shows the effect of an edit without making it. Each preview starts again from the committed scenario.
    void preview(const Edit &edit);
    void commitPreview(const QString &text);
    void cancelPreview();
    bool isPreviewing() const { return m_previewing; }

    const QList<ItemId> &selection() const { return m_selection; }
    /// It passes over what is on a hidden or a locked layer.
    void select(QList<ItemId> ids);
    /// For items that have just been added. It shows and unlocks their layers.
    void selectNew(const QList<ItemId> &ids);

    const LayerStates &layers() const { return m_layers; }
    void setLayers(const LayerStates &layers);

    LengthUnit displayUnit() const { return m_displayUnit; }
    void setDisplayUnit(LengthUnit unit);

    /// Empty until it has been saved.
    QString path() const { return m_path; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Starts afresh with another scenario, which its game must accept.
    void replace(const Scenario &scenario, const QString &path = {});
    /// Gives a sentence for each price that has changed since the file was saved.
    Result<QStringList> open(const QString &path);
    /// A failure leaves the file and the document as they were.
    Result<> save(const QString &path);

signals:
    void changed();
    /// Follows changed(), unless only a preview changed.
    void edited();
    /// Follows edited(), unless only the story's words changed.
    void boardEdited();
    void replaced();
    void selectionChanged();
    void layersChanged();
    void saved();
    /// The path, or whether there are unsaved changes.
    void fileChanged();
    void refused(const QString &reason);

private:
    class Command;

    void show(const Scenario &scenario);
    Result<QByteArray> bytesToSave(const Scenario &scenario) const;
    void commit(const Scenario &scenario);
    void push(const QString &text, const Scenario &scenario, const QString &mergeKey);

    const Systems &m_systems;
    Scenario m_committed;
    LengthUnit m_displayUnit = LengthUnit::Centimetre;
    Table m_table;
    QList<Finding> m_findings;
    QList<ItemId> m_selection;
    LayerStates m_layers;
    bool m_previewing = false;
    bool m_restoring = false; ///< The undo stack is being rebuilt, and its states aren't worth showing.
    QString m_path;
    QUndoStack m_undoStack;
};

} // namespace fyrd
