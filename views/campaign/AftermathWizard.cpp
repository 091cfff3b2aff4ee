#include "views/campaign/AftermathWizard.h"

#include "views/campaign/ReportPages.h"
#include "views/campaign/SettlingPages.h"
#include "views/common/Dialogs.h"

namespace fyrd {

AftermathWizard::AftermathWizard(CampaignFile &file, BattleReport report, QWidget *parent)
    : QWizard(parent)
    , m_file(file)
    , m_report(std::move(report))
{
    setWindowTitle(tr("Aftermath"));
    setWizardStyle(QWizard::ClassicStyle);
    addPage(new ResultPage(m_report));
    addPage(new LossesPage(m_report));
    addPage(new FallenPage(m_report));
    addPage(new CaptivesPage(m_report));
    addPage(new SuccessionPage(m_report));
    addPage(new SpendingPage(m_report));
    addPage(new SummaryPage(m_report));
    resize(880, 580);
}

AftermathWizard::~AftermathWizard()
{
    // The pages refer to the report, which is destroyed before they are.
    for (const int id : pageIds())
        qDeleteAll(page(id)->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

AftermathPage *AftermathWizard::step(int id) const
{
    return static_cast<AftermathPage *>(page(id));
}

int AftermathWizard::nextId() const
{
    const AftermathPage *current = step(currentId());
    for (int id = currentId() + 1; step(id); ++id) {
        if (!current || !current->outcome() || step(id)->isNeeded(*current->outcome()))
            return id;
    }
    return -1;
}

void AftermathWizard::initializePage(int id)
{
    QList<int> earlier = visitedIds();
    earlier.removeAll(id);
    step(id)->begin(earlier.isEmpty() ? m_file.ledger() : *step(earlier.last())->outcome());
}

void AftermathWizard::accept()
{
    if (reportFailure(this, tr("The aftermath was not entered. Nothing in the campaign has changed."),
                      m_file.commit(m_report.battle.title, *step(currentId())->outcome())))
        QWizard::accept();
}

void AftermathWizard::reject()
{
    PlainMessageBox box(this, QMessageBox::Question, tr("Drop this aftermath, with its dice?"));
    box.setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
    const bool hasDice = std::ranges::any_of(m_report.units, &BattleReport::UnitEntry::die);
    if ((currentId() == startId() && !hasDice) || box.exec() == QMessageBox::Discard)
        QWizard::reject();
}

} // namespace fyrd
