#include "RefereeView.h"

#include "BattleLog.h"
#include "CommandTool.h"
#include "FiguresPanel.h"
#include "OrdersPanel.h"
#include "OverrideTool.h"
#include "PlanArt.h"
#include "PromptPanel.h"
#include "SeatingDialog.h"
#include "SidePanel.h"
#include "WhatIfTool.h"
#include "model/battle/report/BattleText.h"
#include "model/battle/report/TurnMap.h"
#include "model/table/TermText.h"
#include "views/common/Actions.h"
#include "views/common/MarkdownView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace fyrd {

RefereeView::RefereeView(const Systems &systems, std::shared_ptr<LiveBattle> live)
    : m_live(std::move(live))
    , m_shown(systems, m_live)
    , m_board(new BoardView(m_shown))
    , m_command(new CommandTool(*m_board, *m_live))
    , m_override(new OverrideTool(*m_board, *m_live))
    , m_whatIf(new WhatIfTool(*m_board, *m_live))
    , m_turn(headingLabel({}, 1.5))
    , m_score(plainLabel())
    , m_sides{new SidePanel(m_shown, Role::Attacker), new SidePanel(m_shown, Role::Defender)}
    , m_prompt(new PromptPanel(
          *m_live, makeAction(this, {{}, tr("Keep It, and Look Back"), {}, false}, [this] { emit endRequested(); })))
    , m_figures(new FiguresPanel)
    , m_orders(new OrdersPanel(m_shown, *m_live))
    , m_log(new BattleLog)
    , m_terms(new MarkdownView)
{

    m_board->setAccessibleName(tr("Battlefield"));

    m_board->setTool(m_command);
    setFocusProxy(m_board);

    auto *sides = new QSplitter(Qt::Vertical);
    sides->addWidget(m_sides.attacker);
    sides->addWidget(m_sides.defender);
    auto *columns = new QSplitter;
    columns->addWidget(sides);
    columns->addWidget(m_board);
    columns->addWidget(makeDesk());
    columns->setChildrenCollapsible(false);
    columns->setSizes({2150, 4500, 3350});
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeTopRow());
    layout->addWidget(columns, 1);

    connect(m_command, &CommandTool::pickChanged, this, [this] {
        m_orders->showPicked(m_command->picked(), m_board->tool() != m_override || m_live->now().takesAmendments()
                                                      ? m_board->tool()->hint()
                                                      : QString());
    });
    connect(m_command, &CommandTool::refused, this, &RefereeView::noticed);
    connect(m_override, &OverrideTool::refused, this, &RefereeView::noticed);
    connect(m_override, &Tool::finished, this, [this] { m_overriding->setChecked(false); });
    connect(m_whatIf, &Tool::finished, this, [this] { m_supposing->setChecked(false); });
    connect(m_whatIf, &WhatIfTool::oddsRequested, this, &RefereeView::oddsRequested);
    connect(&m_shown, &TableModel::selectionChanged, this, &RefereeView::followSelection);
    connect(&m_shown, &TableModel::edited, this, &RefereeView::refresh);
    refresh();
}

RefereeView::~RefereeView()
{
    // The children refer to members, which are destroyed first.

    m_shown.disconnect();
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QLayout *RefereeView::makeTopRow()
{
    m_turn->setAccessibleName(tr("Turn"));
    m_turn->setWordWrap(false);
    m_score->setAccessibleName(tr("Score"));
    m_suggest = makeAction(this, {"guide", tr("Suggest"), Qt::Key_S}, [this] { m_live->suggest(); });
    m_supposing = makeToggle(this, {"aim", tr("What If"), Qt::Key_W}, [this](bool) { takeTool(m_supposing); });
    m_threats = makeToggle(this, {"warning", tr("Threats"), Qt::Key_T}, [this](bool) { showThreats(); });
    m_overriding = makeToggle(this, {"unlock", tr("Override"), Qt::Key_O}, [this](bool) { takeTool(m_overriding); });

    QAction *more = makeAction(this, {"more", tr("More"), {}, false});
    more->setMenu(new QMenu(this));
    more->menu()->addActions({
        makeAction(this, {"warband", tr("Who Plays…")},
                   [this] {
                       if (const auto seating
                           = askForSeating(this, m_shown.game(), m_shown.scenario(), m_live->seating()))
                           m_live->setSeating(*seating);
                   }),
        makeAction(this, {"screen", tr("Screen for the Room")}, [this] { emit roomRequested(); }),
        makeToggle(this, {"secret", tr("Show the Secrets")}, [this](bool on) { m_shown.setShowsSecrets(on); }),
        makeToggle(this, {"reach", tr("Ranges"), Qt::Key_R},
                   [this](bool on) { m_board->setOverlay(&Overlays::reaches, on); }),
        makeAction(this, {"zoom-fit", tr("Show the whole battlefield"), Qt::CTRL | Qt::Key_0},
                   [this] { m_board->fit(); }),
        makeAction(this, {"table", tr("Go On Without the Referee")}, [this] { emit dismissalRequested(); }),
    });
    addActions(more->menu()->actions());

    auto *row = new QHBoxLayout;
    row->addWidget(m_turn);
    row->addSpacing(12);
    row->addWidget(m_score, 1);
    for (QAction *action : {m_suggest, m_supposing, m_threats, m_overriding, more,
                            makeAction(this, {"campaign", tr("End the Battle")}, [this] { emit endRequested(); })}) {
        QToolButton *button = buttonFor(action);
        highlightWhenDown(button);
        row->addWidget(button);
    }
    return row;
}

QWidget *RefereeView::makeDesk()
{
    const auto showArticle = [this](const QString &article) {
        emit articleRequested(ArticleRef::parse(article, m_shown.game().id()).path());
    };
    connect(m_prompt, &PromptPanel::articleRequested, this, showArticle);
    connect(m_orders, &OrdersPanel::articleRequested, this, showArticle);
    connect(m_log, &BattleLog::articleRequested, this, showArticle);
    connect(m_prompt, &PromptPanel::focusReleased, this, [this] { m_board->setFocus(); });
    connect(m_orders, &OrdersPanel::picked, m_command, &CommandTool::pick);
    connect(m_orders, &OrdersPanel::replied, this, [this](const Reply &reply) {
        m_board->setFocus();
        if (const Result<> taken = m_live->answer(reply); !taken)
            emit noticed(taken.error());
    });

    m_terms->setAccessibleName(tr("Victory"));
    auto *tabs = new QTabWidget;
    tabs->addTab(m_log, tr("Log"));
    tabs->addTab(m_terms, tr("Victory and Special Rules"));
    tabs->setMinimumHeight(6 * fontMetrics().lineSpacing());
    auto *desk = new QWidget;
    auto *layout = new QVBoxLayout(desk);
    layout->setContentsMargins({});
    layout->addWidget(m_prompt);
    layout->addWidget(m_figures);
    layout->addWidget(m_orders);
    layout->addWidget(tabs, 1);
    return desk;
}

void RefereeView::refresh()
{
    const Scenario &shown = m_shown.scenario();
    const BattleStanding standing = m_live->now().standing();
    const auto [opening, account] = m_shown.told();
    const QList<TurnMap::Stroke> strokes
        = latestStrokes(m_shown.game(), {opening, account}, m_live->latestEvents().size(), standing.melees);
    m_board->setOverlay(&Overlays::marks, TurnMap::painterOf(strokes));
    refreshHeader(standing);
    m_sides.attacker->setRemarks(standing.remarks);
    m_sides.defender->setRemarks(standing.remarks);
    m_log->tell(account.events, opening);
    m_terms->display(termsOfBattle(m_shown.table(), m_shown.displayUnit()));
    m_prompt->refresh(shown);
    m_figures->refresh(m_shown, account);
    selectWhoIsAsked();
    followSelection();
}

void RefereeView::refreshHeader(const BattleStanding &standing)
{
    const Question &question = m_live->now().question();
    m_turn->setText(titleOfTurn(standing.turn, standing.lastTurn));
    m_score->setText(standing.score.join(u' '));
    m_suggest->setEnabled(question.kind != Question::Kind::None && !m_live->isCommandersGo() && !m_live->isThinking());
}

void RefereeView::selectWhoIsAsked()
{
    if (m_board->tool() != m_command)
        return;
    const Question &question = m_live->now().question();
    QList<ItemId> waiting;
    for (const Table::Body &body : m_shown.table().bodies) {
        if (body.role == question.side && !body.state.activated
            && (question.unit.isEmpty() || body.id == question.unit))
            waiting << body.id;
    }
    const bool mayOrder = question.kind == Question::Kind::Order && !m_live->isCommandersGo();
    if (mayOrder && waiting.size() == 1 && !m_live->proposal())
        m_shown.select(waiting);
    else if (!mayOrder || m_live->proposal() || !waiting.contains(m_shown.selection().value(0)))
        m_shown.select({});
}

void RefereeView::followSelection()
{
    m_orders->refresh(m_overriding->isChecked());
    m_command->reset();
    showThreats();
}

void RefereeView::takeTool(QAction *toggled)
{
    if (toggled->isChecked())
        (toggled == m_supposing ? m_overriding : m_supposing)->setChecked(false);
    m_board->setTool(m_overriding->isChecked()  ? static_cast<Tool *>(m_override)
                     : m_supposing->isChecked() ? static_cast<Tool *>(m_whatIf)
                                                : m_command);
    if (m_supposing->isChecked())
        emit noticed(m_whatIf->hint());
    followSelection();
}

void RefereeView::showThreats()
{
    if (!m_threats->isChecked())
        return m_board->setOverlay(&Overlays::shading, {});
    // The threats are to the selected unit; or else to the only player, or whoever is asked.
    const Force *selected = m_shown.scenario().forceOf(m_shown.selection().value(0));
    const Role side
        = selected ? selected->role : m_live->seating().lonePlayer().value_or(m_live->now().question().side);
    m_board->setOverlay(&Overlays::shading, [ground = m_live->now().groundThreatenedBy(opposite(side)),
                                             board = m_shown.scenario().board.rect()](const Canvas &canvas) {
        paintThreats(canvas, ground, board);
    });
}

} // namespace fyrd
