#include "ReviewView.h"

#include "BattleLog.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/battle/report/BattlePrint.h"
#include "model/battle/report/Secrets.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/Waiting.h"
#include "views/replay/BattleMap.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace fyrd {

ReviewView::ReviewView(const Document &scenario)
    : m_systems(scenario.systems())
    , m_verdict(headingLabel({}, 1.4))
    , m_about(plainLabel())
    , m_map(new BattleMap(scenario))
    , m_log(new BattleLog)
    , m_aftermath(makeAction(this, {"campaign", tr("Aftermath…")}, [this] { emit aftermathRequested(); }))
    , m_secrets(makeToggle(this, {"secret", tr("Show the Secrets")}, [this](bool) { refresh(); }))
{
    m_verdict->setAccessibleName(tr("Result"));
    m_about->setAccessibleName(tr("About the battle"));
    auto *columns = new QSplitter;
    columns->addWidget(m_map);
    columns->addWidget(m_log);
    columns->setChildrenCollapsible(false);
    columns->setSizes({6000, 4000});

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_verdict);
    layout->addLayout(headingRow(
        m_about, {m_aftermath, m_secrets, makeAction(this, {"print", tr("Report…")}, [this] { exportReport(); }),
                  makeAction(this, {"undo", tr("Take It Up Again")}, [this] { emit reopeningRequested(); }),
                  makeAction(this, {"delete", tr("Delete…")}, [this] { discard(); }),
                  makeAction(this, {"back", tr("All Battles")}, [this] { emit closed(); })}));
    layout->addWidget(columns, 1);
    setFocusProxy(m_log);
}

void ReviewView::review(const FinishedBattle &battle)
{
    m_battle = battle;
    m_secrets->setChecked(false);
    refresh();
}

ToldBattle ReviewView::shown() const
{
    const ToldBattle &whole = m_battle.told;
    return m_secrets->isChecked() ? whole : inSightOf(std::nullopt, m_systems.gameOf(whole.opening), whole);
}

void ReviewView::refresh()
{
    const auto [opening, account] = shown();
    const GameSystem &game = m_systems.gameOf(opening);
    QStringList about{abridged(opening.title.simplified(), 80), m_battle.describePlayers(),
                      tr("%n turn(s)", nullptr, account.turns)};
    if (m_battle.epilogue.hasAftermath)
        about << tr("entered in a campaign");
    about.removeAll(QString());
    m_verdict->setText(abridged(m_battle.verdict(), 240));
    m_about->setText(about.join(" · "));
    m_aftermath->setEnabled(game.campaignRules());
    m_map->showReplay({game, opening, account});
    m_map->showLastStep();
    m_log->tell(account.events, opening);
}

void ReviewView::exportReport()
{
    const QString path
        = askWhereToSave(this, tr("Export the Battle Report"),
                         fileNameFor(tr("%1, report").arg(m_battle.told.opening.title)), {tr("PDF document (*.pdf)")});
    const Reader reader = m_secrets->isChecked() ? Reader::Umpire : Reader::Players;
    Result<QByteArray> pdf;
    const auto typeset = [&](const Progress &progress) {
        pdf = printBattle(m_systems.gameOf(m_battle.table), m_battle.told, reader, m_battle.describePlayers(), {},
                          paperOfLocale())
                  .and_then([&](const Printout &report) { return toPdf(report, progress); });
    };
    if (!path.isEmpty() && waitFor(this, tr("Drawing the report…"), typeset)
        && reportFailure(this, tr("Nothing was exported."), pdf.and_then(std::bind_front(writeFile, path))))
        emit noticed(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

void ReviewView::discard()
{
    PlainMessageBox box(this, QMessageBox::Question, tr("Delete this battle for good?"), m_about->text());
    const QPushButton *confirm = box.addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    QFile file(m_battle.path);
    if (box.clickedButton() == confirm
        && reportFailure(this, tr("The battle could not be deleted."),
                         file.remove() ? Result<>() : failure(file.errorString())))
        emit closed();
}

} // namespace fyrd
