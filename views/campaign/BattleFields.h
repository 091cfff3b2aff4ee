#pragma once

#include "model/campaign/Ledger.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace fyrd {

/// What a battle is called, and who fights it.
class BattleFields : public QWidget {
    Q_OBJECT

public:
    /// A battle without sides starts with the first two warbands.
    BattleFields(const Ledger &ledger, const CampaignBattle &battle);

    CampaignBattle battle() const;
    void fixSides();

private:
    QString m_id;
    QLineEdit *m_title;
    QComboBox *m_setup;
    QComboBox *m_attacker;
    QComboBox *m_defender;
};

} // namespace fyrd
