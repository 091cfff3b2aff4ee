#pragma once

#include "model/editing/Document.h"
#include "model/table/SetupRules.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace fyrd {

/// The set-up, step by step as the rulebook plays it.
class GuidePanel : public QWidget {
    Q_OBJECT
public:
    explicit GuidePanel(Document &document, QWidget *parent = nullptr);

    /// The current step's task.
    GuideStep::Task task() const;

signals:
    void stepChanged();
    void articleRequested(const QString &article);
    void warbandRequested(fyrd::Role role);

private:
    void refresh();
    void showStep();
    void goToFirstUndone();
    QList<ItemId> selectedPieces() const;
    void setAction(const QString &text, const AttackerAction &action);
    QAction *addStepAction(const QString &icon, const QString &text, const std::function<void()> &run);

    Document &m_document;
    QList<GuideStep> m_steps;
    QListWidget *m_list;
    QLabel *m_instruction;
    QLabel *m_faults;
    QWidget *m_buttons;
    QAction *m_muster;
    QAction *m_swap;
    QAction *m_remove;
    QAction *m_leave;
    QAction *m_objective;
};

} // namespace fyrd
