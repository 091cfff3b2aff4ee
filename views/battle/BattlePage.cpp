#include "BattlePage.h"

#include "FinishedList.h"
#include "RefereeView.h"
#include "ReviewView.h"
#include "SeatingDialog.h"
#include "TrackerView.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/StartScreen.h"

#include <QPushButton>

namespace fyrd {

BattlePage::BattlePage(const Document &scenario, const QString &file, QWidget *parent)
    : QStackedWidget(parent)
    , m_scenario(scenario)
    , m_battle(scenario.systems(), file)
    , m_finished(new FinishedList(scenario.systems(), m_battle.archive()))
    , m_start(makeStartScreen())
{
    addWidget(m_start);
    connect(&m_battle, &SavedBattle::failed, this,
            [this](const QString &reason) { emit noticed(tr("The battle could not be saved. %1").arg(reason)); });
    // It is queued, since the page may not be on the screen yet.
    connect(
        &m_battle, &SavedBattle::journalLost, this,
        [this](const QString &reason) {
            reportFailure(this,
                          tr("The battle goes on from the table as it stands, with no referee and nothing to undo."),
                          failure(reason));
        },
        Qt::QueuedConnection);
    if (const Result<> resumed = m_battle.resume(); !resumed)
        m_start->setProblem(tr("The last battle could not be taken up. %1").arg(resumed.error()));
    connect(&m_battle, &SavedBattle::replaced, this, &BattlePage::showBattle);
    showBattle();
}

BattlePage::~BattlePage()
{
    // The tracker refers to the battle, which goes before the children do.
    m_battle.document().disconnect();
    delete m_tracker;
}

StartScreen *BattlePage::makeStartScreen()
{
    QAction *refereeing
        = makeAction(this, {"battle", tr("Play with the Referee…")}, [this] { referee(m_scenario.committed()); });
    QAction *tracking = makeAction(this, {"note", tr("Only Keep Count")}, [this] {
        if (makeRoom())
            reportFailure(this, tr("The battle could not be begun."), m_battle.begin(m_scenario.committed()));
    });
    const auto followGame = [this, refereeing] { refereeing->setEnabled(m_scenario.game().battleRules()); };
    connect(&m_scenario, &Document::replaced, refereeing, followGame);
    followGame();

    auto *start = new StartScreen(
        tr("Play the open scenario"),
        tr("The referee knows the rules: it offers the legal orders, does the sums, and can take either side. Or Fyrd "
           "only "
           "keeps count, for any game, while you move and judge. The scenario's file isn't changed, and the battle is "
           "still here if you close Fyrd."),
        {refereeing, tracking});
    start->addBelow(m_finished);
    connect(m_finished, &FinishedList::chosen, this, [this](const QString &path) {
        review(FinishedBattle::read(m_scenario.systems(), path), tr("The battle could not be opened."));
    });
    return start;
}

void BattlePage::showBattle()
{
    if (RefereeView *old = std::exchange(m_referee, nullptr)) {
        removeWidget(old);
        old->deleteLater(); // One of its buttons may be what ended the battle.
    }
    const auto passOn = [this]<typename View>(View *view) {
        connect(view, &View::articleRequested, this, &BattlePage::articleRequested);
        connect(view, &View::noticed, this, &BattlePage::noticed);
        connect(view, &View::endRequested, this,
                [this] { review(m_battle.end(), tr("The battle could not be kept, so it is still on.")); });
        addWidget(view);
    };
    if (m_battle.proceedings()) {
        passOn(m_referee = new RefereeView(m_scenario.systems(), m_battle.proceedings()));
        connect(m_referee, &RefereeView::dismissalRequested, this, &BattlePage::askToDismiss);
        showView(m_referee);
    } else if (m_battle.isOn()) {
        if (!m_tracker) {
            passOn(m_tracker = new TrackerView(m_battle.document()));
            connect(m_tracker, &TrackerView::oddsRequested, this, &BattlePage::oddsRequested);
        }
        showView(m_tracker);
    } else {
        m_finished->refresh();
        showView(m_start);
    }
    emit battleReplaced();
}

void BattlePage::showView(QWidget *view)
{
    setCurrentWidget(view);
    setFocusProxy(view);
    if (isVisible())
        setFocus();
}

void BattlePage::review(const Result<FinishedBattle> &battle, const QString &headlineOfFailure)
{
    if (!reportFailure(this, headlineOfFailure, battle.map([](const FinishedBattle &) {})))
        return;
    if (!m_review) {
        addWidget(m_review = new ReviewView(m_scenario));
        connect(m_review, &ReviewView::noticed, this, &BattlePage::noticed);
        connect(m_review, &ReviewView::closed, this, &BattlePage::showBattle);
        connect(m_review, &ReviewView::aftermathRequested, this, &BattlePage::askForAftermath);
        connect(m_review, &ReviewView::reopeningRequested, this, [this] {
            if (makeRoom())
                reportFailure(this, tr("The battle could not be taken up."), m_battle.reopen(m_review->battle()));
        });
    }
    m_review->review(*battle);
    showView(m_review);
}

void BattlePage::referee(Scenario scenario)
{
    if (!makeRoom())
        return;
    scenario.battle.emplace();
    if (const auto seating = askForSeating(this, m_scenario.systems().gameOf(scenario), scenario, usualSeating(),
                                           &scenario.battle->breakingShare))
        reportFailure(this, tr("The battle could not be begun."), m_battle.begin(scenario, seating));
}

bool BattlePage::makeRoom()
{
    if (!m_battle.isOn() && !m_battle.findsAbandonedBattle())
        return true;
    PlainMessageBox box(this, QMessageBox::Question, tr("An earlier battle was never finished."),
                        tr("Fyrd tracks one battle at a time."));
    QPushButton *resume = box.addButton(tr("&Take It Up"), QMessageBox::AcceptRole);
    const QPushButton *replace = box.addButton(tr("&Begin the New One"), QMessageBox::DestructiveRole);
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(resume);
    box.exec();
    if (box.clickedButton() == resume && !m_battle.isOn())
        reportFailure(this, tr("The battle could not be taken up."), m_battle.resume());
    if (box.clickedButton() != replace)
        return false;
    return !m_battle.isOn()
           || reportFailure(this, tr("The battle could not be kept, so it is still on."),
                            m_battle.end().map([](const FinishedBattle &) {}));
}

void BattlePage::askToDismiss()
{
    PlainMessageBox box(
        this, QMessageBox::Question, tr("Go on without the referee?"),
        tr("Fyrd then only keeps count, from the table as it stands. The log and the undo history are dropped."));
    const QPushButton *confirm = box.addButton(tr("&Go On Without It"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    if (box.clickedButton() == confirm)
        m_battle.dismissReferee();
}

void BattlePage::askForAftermath()
{
    const FinishedBattle &battle = m_review->battle();
    if (battle.epilogue().hasAftermath) {
        PlainMessageBox box(this, QMessageBox::Question, tr("This battle has already been entered in a campaign."),
                            tr("Entering it again counts its losses and booty again."));
        const QPushButton *again = box.addButton(tr("&Enter It Again"), QMessageBox::AcceptRole);
        box.setDefaultButton(box.addButton(QMessageBox::Cancel));
        box.exec();
        if (box.clickedButton() != again)
            return;
    }
    const Epilogue &epilogue = battle.epilogue();
    emit aftermathRequested(Scenario(battle.table),
                            epilogue.isDecided ? std::optional(epilogue.account.conclusion) : std::nullopt);
}

void BattlePage::noteAftermath()
{
    FinishedBattle battle = m_review->battle();
    battle.journal.epilogue->hasAftermath = true;
    if (const Result<> written = battle.write(); !written)
        emit noticed(tr("The battle could not be saved. %1").arg(written.error()));
    m_review->review(battle);
}

} // namespace fyrd
