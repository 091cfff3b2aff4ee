#include "TroopDialog.h"

#include "model/base/Numbers.h"
#include "model/base/Roles.h"
#include "model/game/TroopRules.h"
#include "views/common/Actions.h"
#include "views/common/DetailDelegate.h"
#include "views/common/Dialogs.h"
#include "views/common/Form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace fyrd {

TroopDialog::TroopDialog(const GameSystem &game, const TroopDesign &design, QWidget *parent)
    : QDialog(parent)
    , m_game(game)
    , m_original(design)
    , m_name(new QLineEdit(design.name))
    , m_tier(comboOf(choicesFrom(game.designRules()->tiers())))
    , m_talents(new QListWidget)
    , m_profile(headingLabel({}))
{
    setWindowTitle(tr("Custom Troop"));
    m_name->setPlaceholderText(tr("Custom troop"));
    m_tier->setCurrentIndex(std::max(0, m_tier->findData(design.tier)));
    m_talents->setItemDelegate(new DetailDelegate(m_talents));
    m_talents->setIconSize({1, 1});
    listTalents(design.talents);
    m_talents->setMinimumSize(40 * fontMetrics().averageCharWidth(), 12 * (fontMetrics().height() + 7) + 6);

    auto *buttons = acceptOrCancel(this);
    auto *layout = new QFormLayout(this);
    layout->addRow(tr("&Name"), m_name);
    layout->addRow(tr("T&ier"), m_tier);
    layout->addRow(tr("&Talents"), m_talents);
    layout->addRow(m_profile);
    layout->addRow(buttons);
    connect(m_tier, &QComboBox::currentIndexChanged, this, [this] {
        listTalents(this->design().talents);
        showProfile();
    });
    connect(m_talents, &QListWidget::itemChanged, this, &TroopDialog::showProfile);
    showProfile();
}

void TroopDialog::listTalents(const QStringList &ticked)
{
    m_talents->clear();
    for (const TroopPart &talent : m_game.designRules()->talentsFor(m_tier->currentData().toString())) {
        auto *item = new QListWidgetItem(talent.name, m_talents);
        item->setData(Qt::UserRole, talent.id);
        item->setData(DetailRole, formatSigned(talent.price));
        item->setData(ArticleRole, talent.article);
        item->setCheckState(ticked.contains(talent.id) ? Qt::Checked : Qt::Unchecked);
    }
}

TroopDesign TroopDialog::design() const
{
    TroopDesign design = m_original;
    design.name = m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed();
    design.tier = m_tier->currentData().toString();
    design.talents.clear();
    for (int row = 0; row < m_talents->count(); ++row) {
        if (m_talents->item(row)->checkState() == Qt::Checked)
            design.talents << m_talents->item(row)->data(Qt::UserRole).toString();
    }
    return design;
}

void TroopDialog::showProfile()
{
    const Troop troop = m_game.troopRules()->build(design());
    m_profile->setText(
        tr("%1 · %2 %3 a model").arg(troop.statLine(), QString::number(troop.price), m_game.catalogue().currency));
}

} // namespace fyrd
