#include "Header.h"
#include "MainWindow.h"
#include "model/base/Abridged.h"
#include "model/editing/Fragments.h"
#include "views/battle/BattlePage.h"
#include "views/campaign/CampaignPage.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/FirstPaint.h"
#include "views/dice/DicePage.h"
#include "views/editor/BoardPage.h"
#include "views/editor/GoalsPage.h"
#include "views/editor/StoryPage.h"
#include "views/fairness/FairnessMeter.h"
#include "views/fairness/FairnessPage.h"
#include "views/odds/OddsPage.h"
#include "views/reference/ReferencePanel.h"
#include "views/warband/WarbandPage.h"
#include "views/workbench/Workbench.h"

#include <QDockWidget>
#include <QFile>
#include <QLayout>

namespace fyrd {

namespace {

constexpr auto battleFile = "/battle.fyrd";

} // namespace

void MainWindow::connectPages()
{
    afterFirstPaint(m_dock, [this] { reference(); });
    connect(m_board, &BoardPage::articleRequested, this, &MainWindow::showArticle);
    connect(m_board, &BoardPage::oddsRequested, this, &MainWindow::showOdds);
    connect(m_board, &BoardPage::warbandRequested, this, [this](Role role) {
        static_cast<WarbandPage *>(page(Page::Warbands))->setRole(role);
        showPage(Page::Warbands);
    });
    connect(&m_files, &FileCommands::blankCreated, m_board, &BoardPage::showGuide);
    connect(&m_document, &Document::replaced, this, [this] { showPage(Page::Board); });
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::edited, this, &MainWindow::showTitle);
}

void MainWindow::addMeter()
{
    auto *meter = new FairnessMeter(m_document, m_board->aboveChecks());
    m_board->aboveChecks()->layout()->addWidget(meter);
    connect(meter, &FairnessMeter::detailsRequested, this, [this] { showPage(Page::Fairness); });
    QAction *toggle
        = makeToggle(this, {"meter", tr("Fairness M&eter"), {}, false}, [meter](bool on) { meter->setWanted(on); });
    toggle->setChecked(true);
    m_board->addPreference(toggle);
}

RuleBook &MainWindow::book()
{
    if (!m_book) {
        const auto followScenario = [this] {
            m_book->setOpenGame(m_document.game());
            m_book->setRulings(m_document.scenario().rulings);
        };
        m_book.emplace(m_document.systems(), m_dataFolder + "/notebook.sqlite");
        connect(&m_document, &Document::replaced, this, followScenario);
        connect(&m_document, &Document::edited, this, followScenario);
        followScenario();
    }
    return *m_book;
}

ReferencePanel &MainWindow::reference()
{
    if (!m_reference) {
        const auto followGame = [this] { m_reference->setGame(m_document.game().id()); };
        m_reference = new ReferencePanel(book(), ReferencePanel::Style::Docked);
        m_dock->setWidget(m_reference);
        m_reference->show();
        connect(m_reference, &ReferencePanel::oddsRequested, this, &MainWindow::showOddsOf);
        connect(m_reference, &ReferencePanel::dismissed, this, [this] {
            m_dock->hide();
            m_pages->currentWidget()->setFocus();
        });
        connect(&m_document, &Document::replaced, this, followGame);
        followGame();
    }
    return *m_reference;
}

QWidget *MainWindow::makePage(Page which)
{
    switch (which) {
    case Page::Board: break;
    case Page::Warbands: {
        auto *warbands = new WarbandPage(m_document);
        connect(warbands, &WarbandPage::articleRequested, this, &MainWindow::showArticle);
        connect(warbands, &WarbandPage::printRequested, this, [this](Role role) {
            exportOrPrint(role == Role::Attacker ? ExportDialog::Subject::AttackersWarband
                                                 : ExportDialog::Subject::DefendersWarband);
        });
        return warbands;
    }
    case Page::Goals: return new GoalsPage(m_document);
    case Page::Story: return new StoryPage(m_document);
    case Page::Fairness: return new FairnessPage(m_document);
    case Page::Fights: {
        auto *odds = new OddsPage(m_document.systems());
        const auto followRulings = [this, odds] { odds->setRulings(m_document.scenario().rulings); };
        connect(odds, &OddsPage::articleRequested, this, &MainWindow::showArticle);
        connect(&m_document, &Document::edited, odds, followRulings);
        followRulings();
        const auto followUnits = [this, odds] {
            if (odds->isVisible())
                odds->offerUnits(m_document.table());
        };
        connect(&m_document, &Document::edited, odds, followUnits);
        connect(odds, &OddsPage::shown, odds, followUnits);
        const auto followGame = [this, odds] { odds->showScenario(m_document.table()); };
        connect(&m_document, &Document::replaced, odds, followGame);
        followGame();
        return odds;
    }
    case Page::Tables: {
        auto *play = new DicePage(m_document.systems(), m_dataFolder + "/dice.sqlite");
        const auto followGame = [this, play] { play->showGame(m_document.game().id()); };
        connect(play, &DicePage::noticed, this, &MainWindow::notify);
        connect(&m_document, &Document::replaced, play, followGame);
        followGame();
        connect(play, &DicePage::articleRequested, this, &MainWindow::showArticle);
        return play;
    }
    case Page::Dice: {
        auto *workbench = new Workbench(m_dataFolder + "/dice");
        connect(workbench, &Workbench::noticed, this, &MainWindow::notify);
        return workbench;
    }
    case Page::Battle: {
        auto *battle = new BattlePage(m_document, m_dataFolder + battleFile);
        connect(battle, &BattlePage::battleReplaced, this, [this, battle] {
            if (m_pages->currentWidget() == battle)
                activateUndoStack(Page::Battle);
        });
        connect(battle, &BattlePage::articleRequested, this, &MainWindow::showArticle);
        connect(battle, &BattlePage::oddsRequested, this, &MainWindow::showOdds);
        connect(battle, &BattlePage::noticed, this, &MainWindow::notify);
        connect(battle, &BattlePage::aftermathRequested, this,
                [this, battle](const Scenario &played, std::optional<Conclusion> conclusion) {
                    showPage(Page::Campaign);
                    if (campaignPage().runAftermath(played, conclusion))
                        battle->noteAftermath();
                    else
                        showPage(Page::Battle);
                });
        return battle;
    }
    case Page::Campaign: {
        auto *campaign = new CampaignPage(m_document);
        connect(campaign, &CampaignPage::warbandFielded, this, &MainWindow::field);
        connect(campaign, &CampaignPage::noticed, this, &MainWindow::notify);
        connect(campaign, &CampaignPage::battleRequested, this,
                [this](const Scenario &scenario, ByRole<std::optional<CommanderKind>> rivals) {
                    showPage(Page::Battle);
                    battlePage().referee(scenario, rivals);
                });
        return campaign;
    }
    }
    return m_board;
}

QWidget *MainWindow::page(Page which)
{
    if (!m_made.contains(which)) {
        QWidget *made = makePage(which);
        m_made.insert(which, made);
        m_pages->addWidget(made);
    }
    return m_made[which];
}

OddsPage &MainWindow::oddsPage()
{
    return *static_cast<OddsPage *>(page(Page::Fights));
}

BattlePage &MainWindow::battlePage()
{
    return *static_cast<BattlePage *>(page(Page::Battle));
}

CampaignPage &MainWindow::campaignPage()
{
    return *static_cast<CampaignPage *>(page(Page::Campaign));
}

MainWindow::Work MainWindow::work() const
{
    Work work{.scenario = m_document.history(),
              .path = m_document.path(),
              .selection = m_document.selection(),
              .page = currentPage()};
    if (const auto *odds = static_cast<OddsPage *>(m_made.value(Page::Fights)))
        work.odds = odds->work();
    return work;
}

void MainWindow::takeUp(const Work &work)
{
    m_document.restore(work.scenario, work.path);
    m_document.select(work.selection);
    if (!work.odds.isEmpty())
        oddsPage().takeUp(work.odds);
    showPage(work.page);
}

void MainWindow::showPage(Page which)
{
    m_pages->setCurrentWidget(page(which));
    page(which)->setFocus();
    // On other pages, these actions would work on a board that can't be seen.
    for (QAction *action : m_board->editActions() + m_board->viewActions())
        action->setVisible(which == Page::Board);
    activateUndoStack(which);
    m_header->showPage(which);
}

Page MainWindow::currentPage() const
{
    return m_made.key(m_pages->currentWidget());
}

void MainWindow::activateUndoStack(Page which)
{
    // A campaign's steps are taken back on its page, after a question.
    QUndoStack *stack = which == Page::Battle     ? &battlePage().battle().undoStack()
                        : which == Page::Campaign ? nullptr
                                                  : &m_document.undoStack();
    if (stack)
        m_undoGroup.addStack(stack);
    m_undoGroup.setActiveStack(stack);
}

void MainWindow::printPage()
{
    if (m_pages->currentWidget() == m_made.value(Page::Campaign) && campaignPage().file())
        campaignPage().exportSheet();
    else
        exportOrPrint(ExportDialog::Subject::Booklet);
}

void MainWindow::showBattleInProgress()
{
    if (QFile::exists(m_dataFolder + battleFile))
        showPage(Page::Battle);
}

void MainWindow::showOdds(const Request &request)
{
    oddsPage().open(request);
    showPage(Page::Fights);
}

void MainWindow::field(Role role, const Warband &warband)
{
    if (warband.system != m_document.game().id()) {
        reportFailure(this, tr("The warband was not fielded."), failure(tr("The open scenario is for another game.")));
        return;
    }
    m_document.edit(tr("Field a warband"), [&](Scenario &scenario) {
        // A warband that changes sides leaves the other one empty.
        if (Force *enemy = scenario.force(opposite(role)); enemy && enemy->campaignId == warband.force.campaignId)
            insertWarband(m_document.systems().gameOf(scenario), scenario, enemy->role,
                          {.force = {.faction = enemy->faction}});
        insertWarband(m_document.systems().gameOf(scenario), scenario, role, warband);
        scenario.force(role)->budget = std::max(scenario.force(role)->budget, warband.force.budget);
    });
    notify(tr("%1 is now in “%2”. Deploy it on the Board, or go straight to the Battle.")
               .arg(warband.force.name, abridged(m_document.scenario().title, 80)));
}

} // namespace fyrd
