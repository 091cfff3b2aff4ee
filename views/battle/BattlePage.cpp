#include "BattlePage.h"

#include "SidePanel.h"
#include "TurnBar.h"
#include "UnitPanel.h"
#include "model/battle/Tracking.h"
#include "model/editing/ListModels.h"
#include "model/reference/Markdown.h"
#include "model/support/Abridged.h"
#include "model/table/TermText.h"
#include "views/board/AimTool.h"
#include "views/board/BoardView.h"
#include "views/board/SelectTool.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/MarkdownView.h"
#include "views/common/RuleHelp.h"
#include "views/common/StartScreen.h"

#include <QAction>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

BattlePage::BattlePage(const Document &scenario, const QString &file, QWidget *parent)
    : QStackedWidget(parent)
    , m_battle(scenario.systems(), file)
    , m_verdict(headingLabel({}, 1.15))
    , m_victory(new MarkdownView)
{
    const Result<> resumed = m_battle.resume();
    QAction *play = makeAction(this, {"battle", tr("Play the open scenario")}, [this, &scenario] {
        begin(scenario.committed());
        setFocus();
    });
    auto *start = new StartScreen(
        tr("Track a battle"),
        tr("Keep count of turns, orders and losses at the table, and see the odds for the units as they stand. The "
           "scenario's file isn't changed, and the battle is still here if you close Fyrd."),
        {play});
    if (!resumed)
        start->setProblem(tr("The last battle could not be taken up. %1").arg(resumed.error()));
    addWidget(start);
    addWidget(makeTracker());

    connect(&m_battle, &SavedBattle::failed, this,
            [this](const QString &reason) { emit noticed(tr("The battle could not be saved. %1").arg(reason)); });
    connect(&m_battle.document(), &Document::edited, this, &BattlePage::refresh);
    refresh();
}

BattlePage::~BattlePage()
{
    // The tracker refers to the battle, which goes before the children do.
    m_battle.document().disconnect();
    delete widget(1);
}

QWidget *BattlePage::makeTracker()
{
    Document &document = m_battle.document();
    auto *turns = new TurnBar(document, makeAction(this, {"campaign", tr("End the battle…")}, [this] { askToEnd(); }));
    connect(turns, &TurnBar::noticed, this, &BattlePage::noticed);

    auto *sides = new QSplitter(Qt::Vertical);
    sides->addWidget(new SidePanel(document, Role::Attacker));
    sides->addWidget(new SidePanel(document, Role::Defender));

    auto *columns = new QSplitter;
    columns->addWidget(sides);
    columns->addWidget(makeBoardColumn());
    columns->addWidget(new UnitPanel(document));
    columns->setChildrenCollapsible(false);
    columns->setSizes({2700, 4700, 2600});

    auto *tracker = new QWidget;
    auto *layout = new QVBoxLayout(tracker);
    layout->addWidget(turns);
    layout->addWidget(columns, 1);
    tracker->setFocusProxy(columns->findChild<BoardView *>());
    return tracker;
}

QWidget *BattlePage::makeBoardColumn()
{
    auto *board = new BoardView(m_battle.document());
    board->setAccessibleName(tr("Battlefield"));
    auto *select = new SelectTool(*board);
    auto *aim = new AimTool(*board);
    board->setTool(select);
    QAction *aiming = makeToggle(this, {"aim", tr("Odds"), Qt::Key_A}, [=, this](bool on) {
        board->setTool(on ? static_cast<Tool *>(aim) : select);
        emit noticed(on ? aim->hint() : QString());
    });
    QAction *reaches = makeToggle(this, {"reach", tr("Ranges"), Qt::Key_R},
                                  [board](bool on) { board->setOverlay(&Overlays::reaches, on); });
    QAction *fit = makeAction(this, {"zoom-fit", tr("Show the whole battlefield"), Qt::CTRL | Qt::Key_0},
                              [board] { board->fit(); });
    board->addAction(fit);
    board->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_battle.document(), &Document::selectionChanged, board, [board, &document = m_battle.document()] {
        setArticle(board, ArticleRef{document.game().id(), articleOf(document.table(), document.selection().value(0))});
    });
    connect(aim, &Tool::finished, aiming, [aiming] { aiming->setChecked(false); });
    connect(aim, &AimTool::oddsRequested, this, &BattlePage::oddsRequested);
    connect(aim, &AimTool::articleRequested, this, [this](const QString &article) {
        emit articleRequested(ArticleRef::parse(article, m_battle.document().game().id()).path());
    });

    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setAlignment(Qt::AlignCenter);
    m_verdict->setFrameShape(QFrame::Box);
    m_verdict->setMargin(4);
    m_victory->setAccessibleName(tr("Victory"));
    m_victory->setFixedHeight(5 * fontMetrics().lineSpacing() + 8);

    auto *column = new QWidget;
    auto *layout = new QGridLayout(column);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_verdict, 0, 0, 1, 2);
    layout->addWidget(board, 1, 0, 1, 2);
    layout->addWidget(m_victory, 2, 0, 2, 1);
    layout->addWidget(largeButton(aiming), 2, 1);
    layout->addWidget(largeButton(reaches), 3, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    return column;
}

void BattlePage::refresh()
{
    setCurrentIndex(m_battle.isOn() ? 1 : 0);
    setFocusProxy(currentWidget());
    if (!m_battle.isOn())
        return;
    const Scenario &scenario = m_battle.document().scenario();
    const std::optional<Verdict> verdict = verdictOf(m_battle.document().game(), scenario);
    m_verdict->setText(verdict ? verdict->reason : QString());
    m_verdict->setHidden(!verdict);
    const Table &table = m_battle.document().table();
    m_victory->display(QStringList{"**" + escapeMarkdown(scenario.title) + "**", victoryTermsOf(table),
                                   specialRulesOf(table, m_battle.document().displayUnit()), reservesOf(table)}
                           .join("\n\n"));
}

void BattlePage::begin(const Scenario &scenario)
{
    if (m_battle.findsAbandonedBattle()) {
        PlainMessageBox box(this, QMessageBox::Question, tr("An earlier battle was never finished."),
                            tr("Fyrd tracks one battle at a time."));
        QPushButton *resume = box.addButton(tr("&Take It Up"), QMessageBox::AcceptRole);
        const QPushButton *replace = box.addButton(tr("&Begin the New One"), QMessageBox::DestructiveRole);
        box.addButton(QMessageBox::Cancel);
        box.setDefaultButton(resume);
        box.exec();
        if (box.clickedButton() == resume)
            reportFailure(this, tr("The battle could not be taken up."), m_battle.resume());
        if (box.clickedButton() != replace)
            return;
    }
    reportFailure(this, tr("The battle could not be begun."), m_battle.begin(scenario));
}

void BattlePage::askToEnd()
{
    const Scenario played = m_battle.document().committed();
    const std::optional<Verdict> verdict = verdictOf(m_battle.document().game(), played);
    const bool ofCampaign
        = std::ranges::any_of(played.forces, [](const Force &force) { return !force.campaignId.isEmpty(); });
    PlainMessageBox box(this, QMessageBox::Question, tr("End “%1”?").arg(abridged(played.title, 80)),
                        ofCampaign ? tr("The aftermath enters its losses and booty in the campaign.")
                                   : tr("The tracker is cleared."));
    const QPushButton *aftermath = ofCampaign ? box.addButton(tr("&Aftermath…"), QMessageBox::AcceptRole) : nullptr;
    const QPushButton *end
        = box.addButton(ofCampaign ? tr("&End Without It") : tr("&End"), QMessageBox::DestructiveRole);
    box.addButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == end)
        m_battle.end();
    else if (aftermath && box.clickedButton() == aftermath)
        emit aftermathRequested(played, verdict ? verdict->winner : std::nullopt);
}

} // namespace fyrd
