#pragma once

#include "model/campaign/CampaignFile.h"

#include <QWizard>

namespace fyrd {

class AftermathPage;

/// Leads through all that follows a battle, and stores it in the campaign as one step.
class AftermathWizard : public QWizard {
    Q_OBJECT

public:
    /// A report that has no units yet is filled in by hand.
    AftermathWizard(CampaignFile &file, BattleReport report, QWidget *parent);
    ~AftermathWizard() override;

    int nextId() const override;
    /// Keeps the wizard open if the step can't be stored.
    void accept() override;
    void reject() override;

protected:
    void initializePage(int id) override;

private:
    AftermathPage *step(int id) const;

    CampaignFile &m_file;
    BattleReport m_report;
};

} // namespace fyrd
