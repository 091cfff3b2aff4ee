#pragma once

#include "model/editing/Document.h"

#include <QWidget>

class QLabel;
class QLayout;
class QProgressBar;
class QTabBar;
class QTreeWidget;

namespace fyrd {

class FindingsList;
class Form;
class FormHolder;

/// Builds either side's warband: troops to choose from, the units chosen, and the list rules.
class WarbandPage : public QWidget {
    Q_OBJECT
public:
    explicit WarbandPage(Document &document, QWidget *parent = nullptr);

    Role role() const;
    void setRole(Role role);

signals:
    void articleRequested(const QString &article);
    void printRequested(fyrd::Role role);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeTopBar();
    QWidget *makeTroopColumn();
    QWidget *makeUnitColumn();
    void buildForceForm(Form &form);
    /// The side's force, or what it would start as.
    Force force() const;
    void editForce(const QString &text, const std::function<void(Scenario &)> &edit);
    QString chosenTroop() const;
    ItemId chosenUnit() const;
    void recruit();
    void designTroop(const TroopDesign &design);
    void refresh();

    Document &m_document;
    QTabBar *m_sides;
    QTreeWidget *m_troops;
    QTreeWidget *m_units;
    QProgressBar *m_spending;
    QLabel *m_total;
    FindingsList *m_findings;
    FormHolder *m_forceForm = nullptr;
    FormHolder *m_unitForm = nullptr;
    QList<QAction *> m_needUnits;
    QAction *m_dismiss = nullptr;
    QAction *m_design = nullptr;
    QAction *m_redesign = nullptr;
};

} // namespace fyrd
