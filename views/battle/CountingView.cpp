#include "CountingView.h"

#include "BattleLog.h"
#include "NewUnitDialog.h"
#include "PromptPanel.h"
#include "SidePanel.h"
#include "TurnBar.h"
#include "UnitPanel.h"
#include "WhatIfTool.h"
#include "model/counting/Newcomers.h"
#include "model/editing/ListModels.h"
#include "model/table/TermText.h"
#include "views/board/AimTool.h"
#include "views/board/EditorView.h"
#include "views/board/SelectTool.h"
#include "views/common/Actions.h"
#include "views/common/MarkdownView.h"
#include "views/common/RuleHelp.h"

#include <QAction>
#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

CountingView::CountingView(const Systems &systems, std::shared_ptr<LiveBattle> live)
    : m_model(systems, std::move(live))
    , m_verdict(headingLabel({}, 1.15))
    , m_victory(new MarkdownView)
    , m_log(new BattleLog)
    , m_sides{new SidePanel(m_model, Role::Attacker), new SidePanel(m_model, Role::Defender)}
{
    auto *turns
        = new TurnBar(m_model, makeAction(this, {"campaign", tr("End the Battle")}, [this] { emit endRequested(); }));
    connect(turns, &TurnBar::noticed, this, &CountingView::noticed);

    auto *sides = new QSplitter(Qt::Vertical);
    sides->addWidget(m_sides.attacker);
    sides->addWidget(m_sides.defender);

    auto *columns = new QSplitter;
    columns->addWidget(sides);
    columns->addWidget(makeBoardColumn());
    columns->addWidget(makeUnitColumn());
    columns->setChildrenCollapsible(false);
    columns->setSizes({2300, 4900, 2800});

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(turns);
    layout->addWidget(columns, 1);
    setFocusProxy(columns->findChild<BoardView *>());
    connect(&m_model, &BattleTable::edited, this, &CountingView::refresh);
    connect(&m_model.live(), &LiveBattle::changed, this, &CountingView::refresh);
    connect(&m_model, &BattleTable::refused, this, &CountingView::noticed);
    m_eventsShown = m_model.live().account().events.size();
    refresh();
}

CountingView::~CountingView()
{
    // The children refer to a member, which is destroyed first.
    m_model.disconnect();
    m_model.live().disconnect(this);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

Tool *CountingView::makeOddsTool(BoardView &board)
{
    if (m_model.game().battleRules()) {
        auto *tool = new WhatIfTool(board, m_model.live());
        connect(tool, &WhatIfTool::oddsRequested, this, &CountingView::oddsRequested);
        return tool;
    }
    auto *tool = new AimTool(board);
    connect(tool, &AimTool::oddsRequested, this, &CountingView::oddsRequested);
    connect(tool, &AimTool::articleRequested, this, [this](const QString &article) {
        emit articleRequested(ArticleRef::parse(article, m_model.game().id()).path());
    });
    return tool;
}

QWidget *CountingView::makeBoardColumn()
{
    auto *board = new EditorView(m_model);
    board->setAcceptDrops(false);
    board->setAccessibleName(tr("Battlefield"));
    auto *select = new SelectTool(*board);

    board->setTool(select);
    auto *tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addTool = [=, this](const ActionSpec &spec, Tool *tool) {
        QAction *action = makeToggle(this, spec, [=, this](bool on) {
            if (on || board->tool() == tool)
                board->setTool(on ? tool : select);
            emit noticed(on ? tool->hint() : QString());
        });
        connect(tool, &Tool::finished, action, [action] { action->setChecked(false); });
        return tools->addAction(action);
    };
    const bool hasReach = m_model.game().reachRules() != nullptr;
    QList<QAction *> actions;
    if (hasReach && m_model.game().routineRules(m_model.committed())) {
        auto *attack = new AimTool(*board, AimTool::Purpose::Attack);
        connect(attack, &AimTool::attackChosen, this,
                [this](const ItemId &unit, const ItemId &target, const QString &routine) {
                    m_model.run({.unit = unit, .order = routine, .target = target});
                });
        connect(attack, &AimTool::articleRequested, this, &CountingView::articleRequested);
        actions << addTool({"battle", tr("Fight"), Qt::Key_F}, attack);
    }
    if (hasReach)
        actions << addTool({"aim", tr("Odds"), Qt::Key_A}, makeOddsTool(*board));
    QAction *reaches = makeToggle(this, {"reach", tr("Ranges"), Qt::Key_R},
                                  [board](bool on) { board->setOverlay(&Overlays::reaches, on); });
    QAction *secrets = makeToggle(this, {"secret", tr("Show the Secrets")}, [this](bool on) {
        m_model.setShowsSecrets(on);
        refresh();
    });
    QAction *fit = makeAction(this, {"zoom-fit", tr("Show the whole battlefield"), Qt::CTRL | Qt::Key_0},
                              [board] { board->fit(); });
    board->addAction(fit);
    board->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_model, &BattleTable::selectionChanged, board, [board, &model = m_model] {
        setArticle(board, ArticleRef{model.game().id(), articleOf(model.table(), model.selection().value(0))});
    });
    if (hasReach)
        actions << reaches;
    actions << makePlacingMenu() << secrets;

    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setAlignment(Qt::AlignCenter);
    m_verdict->setFrameShape(QFrame::Box);
    m_verdict->setMargin(4);

    auto *buttons = new QHBoxLayout;
    for (QAction *action : std::as_const(actions)) {
        QToolButton *button = largeButton(action);
        highlightWhenDown(button);
        buttons->addWidget(button);
    }
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_verdict);
    layout->addWidget(board, 1);
    layout->addLayout(buttons);
    return column;
}

QAction *CountingView::makePlacingMenu()
{
    QAction *placing = makeAction(this, {"add", tr("Place")});
    placing->setToolTip(tr("Brings in something that the scenario didn't have."));
    placing->setMenu(new QMenu(this));
    placing->menu()->addAction(tr("A &Blind"), this, [this] {
        ItemId blind;
        m_model.edit(tr("Place a blind"),
                     [&](Scenario &scenario) { blind = addBlind(scenario, scenario.board.rect().center()); });
        m_model.select({blind});
    });
    placing->menu()->addAction(tr("A &Unit…"), this, [this] { askForNewUnit(this, m_model); });
    return placing;
}

QWidget *CountingView::makeUnitColumn()
{
    m_prompt = new PromptPanel(
        m_model.live(), makeAction(this, {{}, tr("See the Report"), {}, false}, [this] { emit endRequested(); }));
    m_victory->setAccessibleName(tr("Victory"));
    connect(m_prompt, &PromptPanel::articleRequested, this, &CountingView::articleRequested);
    connect(m_prompt, &PromptPanel::focusReleased, this, qOverload<>(&QWidget::setFocus));
    connect(m_log, &BattleLog::articleRequested, this, &CountingView::articleRequested);

    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_log, tr("Log"));
    tabs->addTab(m_victory, tr("Victory"));
    const bool hasRoutines = m_model.game().routineRules(m_model.committed()) != nullptr;
    tabs->setCurrentIndex(hasRoutines ? 0 : 1);

    auto *top = new QWidget;
    auto *layout = new QVBoxLayout(top);
    layout->setContentsMargins({});
    layout->addWidget(m_prompt, 0, Qt::AlignTop);
    layout->addWidget(m_unit = new UnitPanel(m_model), 1);
    auto *column = new QSplitter(Qt::Vertical);
    column->addWidget(top);
    column->addWidget(tabs);
    column->setSizes(!hasRoutines                  ? QList{8000, 2000}
                     : m_model.game().reachRules() ? QList{6200, 3800}
                                                   : QList{4000, 6000});
    return column;
}

void CountingView::refresh()
{
    const Referee &now = m_model.live().now();
    const BattleStanding standing = now.standing();
    m_verdict->setText(standing.score.join(u' '));
    m_verdict->setHidden(standing.score.isEmpty());
    m_victory->display(termsOfBattle(m_model.table(), m_model.displayUnit()));
    m_sides.attacker->setRemarks(standing.remarks);
    m_sides.defender->setRemarks(standing.remarks);

    const bool prompts = now.question().kind != Question::Kind::None || standing.conclusion;
    if (prompts || !m_prompt->isHidden()) {
        m_prompt->setHidden(!prompts);
        m_prompt->refresh(m_model.scenario());
    }
    m_unit->setHidden(prompts);
    const QList<ToldEvent> events = m_model.told().account.events;
    m_log->tell(events, m_model.scenario());
    // A unit that Fyrd has just called on to act is chosen for the player.
    if (std::exchange(m_eventsShown, events.size()) < events.size() && events.last().kind == EventKind::Order
        && events.last().opens && m_model.scenario().unit(events.last().unit))
        m_model.select({events.last().unit});
}

} // namespace fyrd
