#pragma once

#include "model/editing/Document.h"

#include <QAction>

namespace fyrd {

/// The commands that work on the selection. Their shortcuts hold while the focus is in the widget that they are added
/// to.
class EditActions : public QObject {
    Q_OBJECT
public:
    EditActions(Document &document, QObject *parent);

    /// Returns the actions in menu order, with separators.
    const QList<QAction *> &actions() const { return m_actions; }

private:
    using SelectionEdit = std::function<void(Scenario &, const QList<ItemId> &)>;

    QAction *add(const QString &name, const QString &text, const QKeySequence &shortcut,
                 const std::function<void()> &run, bool needsSelection = true);
    void addEdit(const QString &name, const QString &text, const QKeySequence &shortcut, const SelectionEdit &edit);
    void addSeparator();
    void enableWhatApplies();
    void addArrangingActions();
    void addGroupingActions();
    void copy() const;
    void paste();
    void insert(const QString &text, const Scenario &fragment);

    Document &m_document;
    QList<QAction *> m_actions;
};

} // namespace fyrd
