#include "CountingView.h"

#include "SidePanel.h"
#include "TurnBar.h"
#include "UnitPanel.h"
#include "WhatIfTool.h"
#include "model/editing/ListModels.h"
#include "model/table/TermText.h"
#include "views/board/AimTool.h"
#include "views/board/EditorView.h"
#include "views/board/SelectTool.h"
#include "views/common/Actions.h"
#include "views/common/MarkdownView.h"
#include "views/common/RuleHelp.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace fyrd {

CountingView::CountingView(const Systems &systems, std::shared_ptr<LiveBattle> live)
    : m_model(systems, std::move(live))
    , m_verdict(headingLabel({}, 1.15))
    , m_victory(new MarkdownView)
{
    auto *turns
        = new TurnBar(m_model, makeAction(this, {"campaign", tr("End the Battle")}, [this] { emit endRequested(); }));
    connect(turns, &TurnBar::noticed, this, &CountingView::noticed);

    auto *sides = new QSplitter(Qt::Vertical);
    sides->addWidget(new SidePanel(m_model, Role::Attacker));
    sides->addWidget(new SidePanel(m_model, Role::Defender));

    auto *columns = new QSplitter;
    columns->addWidget(sides);
    columns->addWidget(makeBoardColumn());
    columns->addWidget(new UnitPanel(m_model));
    columns->setChildrenCollapsible(false);
    columns->setSizes({2700, 4700, 2600});

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(turns);
    layout->addWidget(columns, 1);
    setFocusProxy(columns->findChild<BoardView *>());
    connect(&m_model, &BattleTable::edited, this, &CountingView::refresh);
    refresh();
}

CountingView::~CountingView()
{
    // The children refer to a member, which is destroyed first.
    m_model.disconnect();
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
    Tool *aim = makeOddsTool(*board);
    board->setTool(select);
    QAction *aiming = makeToggle(this, {"aim", tr("Odds"), Qt::Key_A}, [=, this](bool on) {
        board->setTool(on ? aim : select);
        emit noticed(on ? aim->hint() : QString());
    });
    QAction *reaches = makeToggle(this, {"reach", tr("Ranges"), Qt::Key_R},
                                  [board](bool on) { board->setOverlay(&Overlays::reaches, on); });
    QAction *secrets
        = makeToggle(this, {"secret", tr("Show the Secrets")}, [this](bool on) { m_model.setShowsSecrets(on); });
    QAction *fit = makeAction(this, {"zoom-fit", tr("Show the whole battlefield"), Qt::CTRL | Qt::Key_0},
                              [board] { board->fit(); });
    board->addAction(fit);
    board->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_model, &BattleTable::selectionChanged, board, [board, &model = m_model] {
        setArticle(board, ArticleRef{model.game().id(), articleOf(model.table(), model.selection().value(0))});
    });
    connect(aim, &Tool::finished, aiming, [aiming] { aiming->setChecked(false); });

    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setAlignment(Qt::AlignCenter);
    m_verdict->setFrameShape(QFrame::Box);
    m_verdict->setMargin(4);
    m_victory->setAccessibleName(tr("Victory"));
    m_victory->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // The buttons beside it give its height.

    auto *column = new QWidget;
    auto *layout = new QGridLayout(column);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_verdict, 0, 0, 1, 2);
    layout->addWidget(board, 1, 0, 1, 2);
    layout->addWidget(m_victory, 2, 0, 3, 1);
    layout->addWidget(largeButton(aiming), 2, 1);
    layout->addWidget(largeButton(reaches), 3, 1);
    layout->addWidget(largeButton(secrets), 4, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    return column;
}

void CountingView::refresh()
{
    const QStringList verdict = m_model.live().now().standing().score;
    m_verdict->setText(verdict.join(u' '));
    m_verdict->setHidden(verdict.isEmpty());
    m_victory->display(termsOfBattle(m_model.table(), m_model.displayUnit()));
}

} // namespace fyrd
