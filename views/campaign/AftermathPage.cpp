#include "views/campaign/AftermathPage.h"

#include "views/campaign/ChangeDialog.h"
#include "views/common/Actions.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace fyrd {

AftermathPage::AftermathPage(const QString &title, const QString &instruction, BattleReport &report)
    : m_report(report)
    , m_area(new QScrollArea)
    , m_problem(headingLabel({}))
{
    setTitle(title);
    m_problem->setAccessibleName(tr("Problem"));
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(instruction));
    layout->addWidget(m_area, 1);
    layout->addWidget(m_problem);
}

void AftermathPage::begin(const Ledger &ledger)
{
    m_input = ledger;
    m_change = {};
    auto *content = new QWidget;
    const LedgerChange change = build(content, *m_input);
    m_area->setWidget(content);
    m_change = change;
    watchFields(content, content, [this] { refresh(); });
    refresh();
}

void AftermathPage::refresh()
{
    if (!m_input || !m_change)
        return;
    Ledger ledger = *m_input;
    m_outcome = m_change(ledger).map([&] { return ledger; });
    m_problem->setText(m_outcome ? QString() : m_outcome.error());
    emit completeChanged();
}

QStringList AftermathPage::sides() const
{
    QStringList ids{m_report.battle.attacker, m_report.battle.defender};
    ids.removeAll(QString());
    return ids;
}

} // namespace fyrd
