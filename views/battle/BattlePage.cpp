#include "BattlePage.h"

#include "CountingView.h"
#include "FinishedList.h"
#include "RefereeView.h"
#include "ResultDialog.h"
#include "ReviewView.h"
#include "RoomScreen.h"
#include "SeatingDialog.h"
#include "model/base/Files.h"
#include "model/battle/Stages.h"
#include "model/counting/RoutineRules.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/StartScreen.h"
#include "views/common/Waiting.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace fyrd {

BattlePage::BattlePage(const Document &scenario, const QString &file, QWidget *parent)
    : QWidget(parent)
    , m_scenario(scenario)
    , m_battle(scenario.systems(), file)
    , m_views(new QStackedWidget)
    , m_finished(new FinishedList(scenario.systems(), m_battle.archive()))
    , m_start(makeStartScreen())
{
    m_views->addWidget(m_start);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeUnsavedWarning());
    layout->addWidget(m_views, 1);
    // The message is queued, since the page may not be on the screen yet.
    connect(
        &m_battle, &SavedBattle::resumedWithChange, this,
        [this](const QString &headline, const QString &detail) {
            auto *box = new PlainMessageBox(this, QMessageBox::Information, headline, detail);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        },
        Qt::QueuedConnection);
    if (const Result<> resumed = m_battle.resume(); !resumed)
        m_start->setProblem(tr("The last battle could not be taken up. %1").arg(resumed.error()));
    connect(&m_battle, &SavedBattle::replaced, this, &BattlePage::showBattle);
    showBattle();
}

BattlePage::~BattlePage()
{
    delete m_room; // The window refers to a member, which is destroyed first.
}

void BattlePage::showRoom()
{
    if (!m_room)
        m_room = new RoomScreen(m_scenario, m_battle, this);
    m_room->show();
    m_room->raise();
}

QWidget *BattlePage::makeUnsavedWarning()
{
    auto *warning = new QWidget;
    QLabel *text = warningLabel();
    text->setAccessibleName(tr("Not saved"));
    auto *layout = new QVBoxLayout(warning);
    layout->addLayout(
        headingRow(text, {makeAction(warning, {"save", tr("Try Again")}, [this] { m_battle.save(); }),
                          makeAction(warning, {"export", tr("Save a Copy…")}, [this] { saveElsewhere(); })}));
    warning->hide();
    connect(&m_battle, &SavedBattle::whyUnsavedChanged, warning, [this, warning, text] {
        text->setText("⚠ " + tr("The battle could not be saved. %1").arg(m_battle.whyUnsaved()));
        warning->setHidden(m_battle.whyUnsaved().isEmpty());
    });
    return warning;
}

bool BattlePage::saveElsewhere()
{
    const QString path = askWhereToSave(this, tr("Save a Copy of the Battle"), fileNameFor(m_battle.table().title),
                                        {tr("Fyrd battle (*.fyrd)")});
    return !path.isEmpty()
           && reportFailure(this, tr("The copy could not be saved."),
                            writeFile(path, bytesOfBattle(m_battle.live()->journal())));
}

bool BattlePage::mayClose()
{
    if (!m_battle.whyUnsaved().isEmpty())
        m_battle.save();
    if (m_battle.whyUnsaved().isEmpty())
        return true;
    PlainMessageBox box(this, QMessageBox::Warning, tr("The battle's latest steps could not be saved."),
                        m_battle.whyUnsaved());
    const QPushButton *copy = box.addButton(tr("&Save a Copy…"), QMessageBox::AcceptRole);
    const QPushButton *discard = box.addButton(tr("&Lose the Steps"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == discard || (box.clickedButton() == copy && saveElsewhere());
}

void BattlePage::open(const QString &path)
{
    if (mayStartBattle())
        reportFailure(this, tr("The battle could not be taken up."), m_battle.takeUpCopy(path));
}

StartScreen *BattlePage::makeStartScreen()
{
    QAction *refereeing
        = makeAction(this, {"battle", tr("Play with the Referee…")}, [this] { referee(m_scenario.committed()); });
    QAction *tracking = makeAction(this, {"note", tr("Only Keep Count")}, [this] {
        if (mayStartBattle())
            reportFailure(this, tr("The battle could not be begun."), m_battle.begin(m_scenario.committed()));
    });
    QAction *opening = makeAction(this, {"open", tr("Open a Copy…")}, [this] {
        if (const QString path = askWhatToOpen(this, tr("Open a Copy of a Battle"), tr("Fyrd battle (*.fyrd)"));
            !path.isEmpty())
            open(path);
    });
    auto *start = new StartScreen(tr("Play the open scenario"), {}, {refereeing, tracking, opening});
    const auto followGame = [this, start, refereeing, tracking] {
        Scenario table = m_scenario.committed();
        table.battle.emplace();
        const RoutineRules *rules = m_scenario.game().routineRules(table);
        const bool isSolo = rules && !rules->routines(table).isEmpty();
        const bool isRefereed = m_scenario.game().battleRules() != nullptr;
        refereeing->setVisible(isRefereed);
        tracking->setText(isSolo ? tr("Play Solo") : tr("Only Keep Count"));
        start->setAbout(
            (isSolo ? tr("You move your units on the map, and end the move. Fyrd then does the rest, with its own dice "
                         "or yours.")
             : isRefereed ? tr("The referee knows the rules: it offers the legal orders, does the sums, and can take "
                               "either side. Or Fyrd only keeps count, while you move and judge.")
                          : tr("You move and judge, and Fyrd keeps count."))
            + u' ' + tr("The scenario's file isn't changed, and the battle is still here if you close Fyrd."));
    };
    connect(&m_scenario, &Document::replaced, start, followGame);
    connect(&m_scenario, &Document::edited, start, followGame);
    followGame();
    start->addBelow(m_finished);
    connect(m_finished, &FinishedList::chosen, this, [this](const QString &path) {
        review(FinishedBattle::read(m_scenario.systems(), path), tr("The battle could not be opened."));
    });
    return start;
}

void BattlePage::showBattle()
{
    if (QWidget *old = std::exchange(m_battleView, nullptr)) {
        m_views->removeWidget(old);
        old->deleteLater(); // One of its buttons may be what ended the battle.
    }
    const auto passOn = [this]<typename View>(View *view) {
        connect(view, &View::articleRequested, this, &BattlePage::articleRequested);
        connect(view, &View::noticed, this, &BattlePage::noticed);
        connect(view, &View::oddsRequested, this, &BattlePage::oddsRequested);
        connect(view, &View::endRequested, this, &BattlePage::endBattle);
        m_views->addWidget(m_battleView = view);
        showView(view);
        return view;
    };
    if (m_battle.isRefereed()) {
        const RefereeView *view = passOn(new RefereeView(m_scenario.systems(), m_battle.live()));
        connect(view, &RefereeView::dismissalRequested, &m_battle, &SavedBattle::dismissReferee);
        connect(view, &RefereeView::roomRequested, this, &BattlePage::showRoom);
    } else if (m_battle.isOn()) {
        passOn(new CountingView(m_scenario.systems(), m_battle.live()));
    } else {
        m_finished->refresh();
        showView(m_start);
    }
    emit battleReplaced();
}

void BattlePage::showView(QWidget *view)
{
    m_views->setCurrentWidget(view);
    setFocusProxy(view);
    if (isVisible())
        setFocus();
}

void BattlePage::review(const Result<FinishedBattle> &battle, const QString &headlineOfFailure)
{
    if (!reportFailure(this, headlineOfFailure, battle.map([](const FinishedBattle &) {})))
        return;
    if (!m_review) {
        m_views->addWidget(m_review = new ReviewView(m_scenario));
        connect(m_review, &ReviewView::noticed, this, &BattlePage::noticed);
        connect(m_review, &ReviewView::closed, this, &BattlePage::showBattle);
        connect(m_review, &ReviewView::aftermathRequested, this, &BattlePage::askForAftermath);
        connect(m_review, &ReviewView::playingOnRequested, this, &BattlePage::playOnAfter);
        connect(m_review, &ReviewView::reopeningRequested, this, [this] {
            if (mayStartBattle())
                reportFailure(this, tr("The battle could not be taken up."), m_battle.reopen(m_review->battle()));
        });
    }
    m_review->review(*battle);
    showView(m_review);
}

void BattlePage::referee(Scenario scenario, ByRole<std::optional<CommanderKind>> rivals)
{
    if (!mayStartBattle())
        return;
    scenario.battle.emplace();
    Seating usual = usualSeating();
    if (rivals.attacker || rivals.defender)
        usual.commanders = rivals;
    usual.waitsForPlayers = usual.waitsForPlayers && !(rivals.attacker && rivals.defender);
    if (const auto seating
        = askForSeating(this, m_scenario.systems().gameOf(scenario), scenario, usual, &scenario.battle->breakingShare))
        reportFailure(this, tr("The battle could not be begun."), m_battle.begin(scenario, seating));
}

void BattlePage::endBattle()
{
    const Scenario table = m_battle.table();
    const bool isJudged = m_battle.isRefereed() || table.battle->conclusion;
    const std::optional<Conclusion> agreed
        = isJudged ? std::nullopt : askWhoWon(this, m_scenario.systems().gameOf(table), table);
    if (agreed || isJudged)
        review(m_battle.end(agreed), tr("The battle could not be kept, so it is still on."));
}

void BattlePage::playOnAfter(qsizetype events)
{
    const FinishedBattle battle = m_review->battle();
    Result<Journal> journal = failure(QString());
    const auto rewind = [&](const Progress &progress) {
        journal = journalAsOf(m_scenario.systems(), *battle.journal, events, progress);
    };
    if (!waitFor(this, tr("Going back to that moment…"), rewind)
        || !reportFailure(this, tr("The battle could not be begun."), journal.map([](const Journal &) {}))
        || !mayStartBattle())
        return;
    // The same dice would only give the same battle.
    journal->counting.seed = usualSeating().seed;
    if (journal->seating) {
        journal->seating->seed = usualSeating().seed;
        journal->seating
            = askForSeating(this, m_scenario.systems().gameOf(battle.table), battle.table, *journal->seating);
        if (!journal->seating)
            return;
    }
    reportFailure(this, tr("The battle could not be begun."), m_battle.playOn(*journal));
}

bool BattlePage::mayStartBattle()
{
    if (!m_battle.isOn() && !m_battle.findsAbandonedBattle())
        return true;
    PlainMessageBox box(this, QMessageBox::Question, tr("An earlier battle was never finished."),
                        tr("Fyrd keeps one unfinished battle at a time."));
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

void BattlePage::askForAftermath()
{
    const FinishedBattle &battle = m_review->battle();
    if (battle.epilogue.hasAftermath) {
        PlainMessageBox box(this, QMessageBox::Question, tr("This battle has already been entered in a campaign."),
                            tr("Entering it again counts its losses and booty again."));
        const QPushButton *again = box.addButton(tr("&Enter It Again"), QMessageBox::AcceptRole);
        box.setDefaultButton(box.addButton(QMessageBox::Cancel));
        box.exec();
        if (box.clickedButton() != again)
            return;
    }
    emit aftermathRequested(Scenario(battle.table), battle.epilogue.conclusion);
}

void BattlePage::noteAftermath()
{
    FinishedBattle battle = m_review->battle();
    battle.epilogue.hasAftermath = true;
    if (const Result<> written = noteAftermathIn(battle.path); !written)
        emit noticed(tr("The battle could not be saved. %1").arg(written.error()));
    m_review->review(battle);
}

} // namespace fyrd
