#include "PricesDialog.h"

#include "model/game/GameSystem.h"
#include "model/game/TroopRules.h"
#include "model/playtest/balance/ValuationText.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/plot/Plot.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QThread>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace fyrd {

PricesDialog::PricesDialog(const GameSystem &game, QWidget *parent, ValuationPlan plan)
    : QDialog(parent)
    , m_game(game)
    , m_plan(std::move(plan))
    , m_faction(new QComboBox)
    , m_verdict(headingLabel({}, 1.15))
    , m_progress(new QProgressBar)
    , m_results(new QWidget)
    , m_plot(new Plot(tr("Prices")))
    , m_table(new QTreeWidget)
    , m_method(plainLabel())
    , m_buttons(new QDialogButtonBox)
{
    setWindowTitle(tr("Are the Prices Right? – %1").arg(game.catalogue().name));
    m_plan.threads = QThread::idealThreadCount();
    m_verdict->setAccessibleName(tr("Verdict"));
    m_table->setAccessibleName(tr("Troops"));
    m_table->setRootIsDecorated(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    // A long list takes minutes, so it begins with one faction.
    constexpr qsizetype mostAtFirst = 16;
    m_faction->setAccessibleName(tr("Faction"));
    m_faction->addItem(tr("All troops"));
    for (const Faction &faction : game.catalogue().factions)
        m_faction->addItem(faction.name, faction.id);
    const bool hasFactions = game.catalogue().factions.size() > 1;
    m_faction->setCurrentIndex(hasFactions && game.troopRules()->troops().size() > mostAtFirst ? 1 : 0);
    connect(m_faction, &QComboBox::activated, this, &PricesDialog::start);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *top = new QHBoxLayout;
    top->addWidget(m_verdict, 1);
    top->addWidget(m_faction, 0, Qt::AlignTop);
    auto *halves = new QHBoxLayout(m_results);
    halves->setContentsMargins({});
    halves->addWidget(m_plot, 3);
    halves->addWidget(m_table, 2);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_progress);
    layout->addWidget(m_results, 1);
    layout->addWidget(m_method);
    layout->addStretch();
    layout->addWidget(m_buttons);
    m_faction->setVisible(hasFactions);
    resize(84 * fontMetrics().averageCharWidth(), 0);
    start();
}

void PricesDialog::start()
{
    m_plan.faction = m_faction->currentData().toString();
    m_verdict->setText(tr("Playing random warbands…"));
    m_method->setText(tr("This takes about a minute for ten troops."));
    m_results->hide();
    m_progress->setValue(0);
    m_progress->show();
    m_buttons->setStandardButtons(QDialogButtonBox::Cancel);
    m_background.run([this, &game = m_game, plan = m_plan](const Background::Job &job) {
        const auto show = [this](double share) { m_progress->setValue(int(share * m_progress->maximum())); };
        job.post([this, result = valueTroops(game, plan, job.progress(show))] { showResult(result); });
    });
}

void PricesDialog::showResult(const Result<Valuations> &result)
{
    m_progress->hide();
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
    m_verdict->setText(result ? verdictOn(*result) : tr("This can't be played: %1").arg(result.error()));
    m_method->setText(result ? methodOf(*result) : QString());
    if (!result)
        return;
    const QList<QStringList> rows = rowsOf(*result);
    m_table->clear();
    m_table->setHeaderLabels(rows.first());
    for (const QStringList &row : rows.mid(1)) {
        auto *item = new QTreeWidgetItem(m_table, row);
        for (int column = 1; column < row.size() - 1; ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_plot->setChart(chartOf(*result));
    m_results->show();
    const QPoint centre = geometry().center();
    QRect larger({}, size().expandedTo({184 * fontMetrics().averageCharWidth(), 34 * fontMetrics().lineSpacing()}));
    larger.moveCenter(centre);
    setGeometry(larger);
}

} // namespace fyrd
