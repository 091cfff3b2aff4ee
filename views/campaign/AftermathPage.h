#pragma once

#include "model/campaign/Ledger.h"

#include <QWizardPage>

class QLabel;
class QScrollArea;

namespace fyrd {

/// A step of the aftermath, which takes the ledger as the step before left it and shows what its own fields do to it.
class AftermathPage : public QWizardPage {
    Q_OBJECT

public:
    /// All the pages share one report.
    AftermathPage(const QString &title, const QString &instruction, BattleReport &report);

    virtual bool isNeeded(const Ledger &) const { return true; }
    void begin(const Ledger &ledger);
    const Result<Ledger> &outcome() const { return m_outcome; }
    bool isComplete() const override { return m_outcome.has_value(); }

protected:
    /// Fills \a content with fields, and gives the change that reads them.
    virtual LedgerChange build(QWidget *content, const Ledger &ledger) = 0;
    /// Applies the change anew. Editing a field does so by itself.
    void refresh();

    BattleReport &report() const { return m_report; }
    /// Returns the ids of the campaign's warbands that fought, the attacker first.
    QStringList sides() const;

private:
    BattleReport &m_report;
    std::optional<Ledger> m_input;
    LedgerChange m_change;
    Result<Ledger> m_outcome = failure({});
    QScrollArea *m_area;
    QLabel *m_problem;
};

} // namespace fyrd
