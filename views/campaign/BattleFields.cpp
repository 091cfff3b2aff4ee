#include "views/campaign/BattleFields.h"

#include "views/campaign/ChangeDialog.h"
#include "views/common/Form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace fyrd {

namespace {

QComboBox *sideCombo(const Ledger &ledger, const CampaignBattle &battle, Role role)
{
    QComboBox *combo = comboOf(choicesFrom(ledger.campaign().warbands) << Choice{{}, ledger.nameOf({})});
    combo->setCurrentIndex(battle.attacker == battle.defender ? int(role)
                           : battle.warband(role).isEmpty()   ? combo->count() - 1
                                                              : combo->findData(battle.warband(role)));
    return combo;
}

} // namespace

BattleFields::BattleFields(const Ledger &ledger, const CampaignBattle &battle)
    : m_id(battle.id)
    , m_title(new QLineEdit(battle.title))
    , m_setup(comboOf(choicesFrom(ledger.game().catalogue().setups)))
    , m_attacker(sideCombo(ledger, battle, Role::Attacker))
    , m_defender(sideCombo(ledger, battle, Role::Defender))
{
    m_title->setMaxLength(200);
    m_setup->setCurrentIndex(std::max(0, m_setup->findData(battle.setup)));
    m_title->setPlaceholderText(m_setup->currentText());
    connect(m_setup, &QComboBox::currentTextChanged, m_title, &QLineEdit::setPlaceholderText);

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const auto &[label, field] : {std::pair<QString, QWidget *>{tr("Title"), m_title},
                                       {tr("Scenario"), m_setup},
                                       {nameOf(Role::Attacker), m_attacker},
                                       {nameOf(Role::Defender), m_defender}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
}

CampaignBattle BattleFields::battle() const
{
    const QString title = m_title->text().simplified();
    return {m_id, title.isEmpty() ? m_setup->currentText() : title, chosenId(m_setup), chosenId(m_attacker),
            chosenId(m_defender)};
}

void BattleFields::fixSides()
{
    m_attacker->setEnabled(false);
    m_defender->setEnabled(false);
}

} // namespace fyrd
