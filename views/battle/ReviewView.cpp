#include "ReviewView.h"

#include "BattleLog.h"
#include "DebriefPanel.h"
#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/battle/Debriefing.h"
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
#include <QTabWidget>

namespace fyrd {

ReviewView::ReviewView(const Document &scenario)
    : m_systems(scenario.systems())
    , m_verdict(headingLabel({}, 1.4))
    , m_about(plainLabel())
    , m_map(new BattleMap(scenario))
    , m_tabs(new QTabWidget)
    , m_debrief(new DebriefPanel(m_systems))
    , m_log(new BattleLog)
    , m_aftermath(makeAction(this, {"campaign", tr("Aftermath…")}, [this] { emit aftermathRequested(); }))
    , m_secrets(makeToggle(this, {"secret", tr("Show the Secrets")}, [this](bool) { refresh(); }))
{
    m_verdict->setAccessibleName(tr("Result"));
    m_about->setAccessibleName(tr("About the battle"));
    auto *columns = new QSplitter;
    columns->addWidget(m_map);
    m_tabs->addTab(m_debrief, tr("Debrief"));
    m_tabs->addTab(m_log, tr("Log"));
    columns->addWidget(m_tabs);
    columns->setChildrenCollapsible(false);
    columns->setSizes({6200, 3800});

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(
        headingRow(m_verdict, {makeAction(this, {"back", tr("All Battles")}, [this] { emit closed(); })}));
    layout->addLayout(headingRow(
        m_about,
        {makeAction(this, {"forward", tr("Play On from Here…")}, [this] { emit playingOnRequested(eventsShown()); }),
         m_aftermath, m_secrets, makeAction(this, {"print", tr("Report…")}, [this] { exportReport(); }),
         makeAction(this, {"undo", tr("Take It Up Again")}, [this] { emit reopeningRequested(); }),
         makeAction(this, {"delete", tr("Delete…")}, [this] { discard(); })}));
    layout->addWidget(columns, 1);
    setFocusProxy(m_tabs);

    connect(m_debrief, &DebriefPanel::momentChosen, this, &ReviewView::showAfter);
    connect(m_debrief, &DebriefPanel::orderChosen, this, &ReviewView::showOrder);
    connect(m_map, &BattleMap::stepChanged, this, [this] { m_debrief->markAfter(eventsShown()); });
    connect(this, &ReviewView::closed, m_debrief, &DebriefPanel::stop);
    connect(this, &ReviewView::reopeningRequested, m_debrief, &DebriefPanel::stop);
}

void ReviewView::review(const FinishedBattle &battle)
{
    m_battle = battle;
    // A battle that never had a referee has no orders to judge.
    m_tabs->setTabVisible(0, battle.seating.has_value());
    m_tabs->setCurrentIndex(battle.seating ? 0 : 1);
    m_debrief->review(battle);
    m_secrets->setChecked(false);
    refresh();
}

bool ReviewView::keepsSecrets() const
{
    const Scenario &opening = m_battle.told.opening;
    return !m_secrets->isChecked() && shown().opening.itemIds().size() < opening.itemIds().size();
}

qsizetype ReviewView::eventsShown() const
{
    return m_places.value(m_map->eventsShown() - 1, -1) + 1;
}

void ReviewView::showAfter(qsizetype events)
{
    m_map->showAfter(std::ranges::lower_bound(std::as_const(m_places), events) - m_places.cbegin());
}

void ReviewView::showOrder(const Debrief::Go &go)
{
    showAfter(go.firstEvent);
    m_map->annotate(Debrief::strokesOf(go, m_map->table()),
                    QStringList{Debrief::describeOrder(go), Debrief::describeBetter(go),
                                tr("The better order is drawn in green. A ring is a unit that stays where it is.")}
                        .join("\n\n"));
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
    m_places = placesInWhole(account, m_battle.told.account);
    m_debrief->setShowsReasons(!keepsSecrets());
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
    Result<Debrief> debrief = failure(QString());
    if (m_debrief->debrief())
        debrief = *m_debrief->debrief();
    const auto typeset = [&, keepsSecrets = keepsSecrets()](const Progress &progress) {
        if (!debrief)
            debrief = debriefOf(m_systems, *m_battle.journal, progress.part(0, 2));
        const std::optional<Debrief> printed
            = !debrief ? std::nullopt : std::optional(keepsSecrets ? debrief->withoutReasons() : *debrief);
        pdf = printBattle(m_systems.gameOf(m_battle.table), m_battle.told, reader, m_battle.describePlayers(), {},
                          paperOfLocale(), printed ? &*printed : nullptr)
                  .and_then([&](const Printout &report) { return toPdf(report, progress.part(1, 2)); });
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
