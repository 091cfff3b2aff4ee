#pragma once

#include "TableEditor.h"

#include <QUndoStack>

namespace fyrd {

/// A document's undo stack as a value, which can be handed to another document.
struct History {
    QList<Scenario> states; ///< Oldest first. There is one more state than there are steps.
    QStringList steps; ///< What the Edit menu calls the change from each state to the next.
    int present = 0;
    int saved = -1; ///< The state that the file holds, or -1 for none.
};

/// The open scenario, with its file and its undo history.
class Document : public TableEditor {
    Q_OBJECT

public:
    Document(const Systems &systems, const Scenario &scenario, QObject *parent = nullptr);

    ~Document() override;

    const Scenario &committed() const override { return m_committed; }

    QUndoStack &undoStack() { return m_undoStack; }
    History history() const;
    /// Starts afresh at the present state of \a history. Its other states are kept as far as the games accept them.
    void restore(const History &history, const QString &path);

    /// Empty until the document has been saved.
    QString path() const { return m_path; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// Starts afresh with another scenario, which its game must accept.
    void replace(const Scenario &scenario, const QString &path = {});
    /// Returns a sentence for each price that has changed since the file was saved.
    Result<QStringList> open(const QString &path);
    /// A failure leaves the file and the document as they were.
    Result<> save(const QString &path);

signals:
    void saved();
    /// Emitted when path() or isModified() changes.
    void fileChanged();

private:
    class Command;

    void takeStep(const QString &text, const Scenario &next, const QString &mergeKey) override;
    Result<QByteArray> bytesToSave(const Scenario &scenario) const;
    void commit(const Scenario &scenario);

    Scenario m_committed;
    bool m_restoring = false; ///< The undo stack is being rebuilt, and its states aren't worth showing.
    QString m_path;
    QUndoStack m_undoStack;
};

} // namespace fyrd
