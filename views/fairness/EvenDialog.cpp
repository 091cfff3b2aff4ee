#include "EvenDialog.h"

#include "ShareBar.h"
#include "model/playtest/PlaytestText.h"
#include "model/playtest/balance/BalanceText.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QThread>

namespace fyrd {

EvenDialog::EvenDialog(Document &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_outcome(headingLabel(tr("Trying small changes…"), 1.15))
    , m_progress(new QProgressBar)
    , m_offers(new QVBoxLayout)
{
    setWindowTitle(tr("Make It Even"));
    m_outcome->setAccessibleName(tr("Outcome"));
    m_outcome->setMinimumWidth(84 * fontMetrics().averageCharWidth());
    m_progress->setValue(0);
    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(m_outcome);
    layout->addWidget(m_progress);
    layout->addLayout(m_offers);
    layout->addWidget(acceptOrCancel(this, QDialogButtonBox::NoButton));

    m_background.run([this, &game = document.game(), scenario = document.committed()](const Background::Job &job) {
        const auto show = [this](double share) { m_progress->setValue(int(share * m_progress->maximum())); };
        const Result<Balancing> result
            = balance(game, scenario, {.threads = QThread::idealThreadCount()}, job.progress(show));
        job.post([this, result] { showResult(result); });
    });
}

void EvenDialog::showResult(const Result<Balancing> &result)
{
    m_progress->hide();
    m_outcome->setText(result ? outcomeOf(*result) : tr("It can't be made even: %1").arg(result.error()));
    if (!result)
        return;
    for (const Offer &offer : result->offers)
        m_offers->addWidget(makeCard(offer));
    m_offers->addWidget(plainLabel(tr("As it is: %1").arg(describeResult(result->baseline))));
    if (!result->offers.isEmpty())
        m_offers->addWidget(plainLabel(tr("Each bar is from new battles between steady commanders.")));
    // The dialog grows downwards, and might otherwise run off a small screen.
    adjustSize();
    move(x(), std::max(0, std::min(y(), screen()->availableGeometry().bottom() - frameGeometry().height())));
    confirm(result->offers);
}

void EvenDialog::confirm(const QList<Offer> &offers)
{
    m_background.run([this, &game = m_document.game(), offers](const Background::Job &job) {
        confirmOffers(game, offers, QThread::idealThreadCount(), job.stop(),
                      [&](qsizetype offer, const BattleTotals &totals) {
                          job.post([=, this] { m_opinions[offer]->setText(describeConfirmation(totals)); });
                      });
    });
}

QWidget *EvenDialog::makeCard(const Offer &offer)
{
    auto *card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    auto *bar = new ShareBar;
    bar->setTotals(offer.totals);
    auto *take = new QPushButton(tr("Take This"));
    auto *layout = new QGridLayout(card);
    layout->addWidget(plainLabel(offer.changes.join(u'\n')), 0, 0, 1, 2);
    layout->addWidget(bar, 1, 0);
    layout->addWidget(take, 1, 1);
    m_opinions << plainLabel(tr("Asking cunning commanders…"));
    layout->addWidget(m_opinions.constLast(), 2, 0, 1, 2);
    connect(take, &QPushButton::clicked, this, [this, changed = offer.scenario] {
        m_document.edit(tr("Make it even"), [&](Scenario &scenario) { scenario = changed; });
        accept();
    });
    return card;
}

} // namespace fyrd
