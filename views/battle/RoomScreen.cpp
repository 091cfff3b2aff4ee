#include "views/battle/RoomScreen.h"

#include "ScaleRuler.h"
#include "model/base/Abridged.h"
#include "model/battle/report/BattleText.h"
#include "model/battle/report/Secrets.h"
#include "model/battle/report/TurnMap.h"
#include "model/output/drawing/Colours.h"
#include "model/table/Names.h"
#include "views/board/BoardView.h"
#include "views/common/Actions.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include <ranges>

namespace fyrd {

namespace {

/// Unicode has the six faces of a die.
QString facesOf(const QList<int> &dice)
{
    constexpr qsizetype mostShown = 18;
    constexpr char16_t one = u'⚀';
    QStringList faces;
    for (const int face : dice.mid(0, mostShown))
        faces << (face >= 1 && face <= 6 ? QString(QChar(one + face - 1)) : QString::number(face));
    return faces.join(QChar(u'\u200b'));
}

} // namespace

RoomScreen::RoomScreen(const Document &scenario, SavedBattle &battle, QWidget *parent)
    : QWidget(parent, Qt::Window)
    , m_scenario(scenario)
    , m_battle(battle)
    , m_shown(scenario.systems(), inSightOf(std::nullopt, scenario.game(), scenario.committed()))
    , m_board(new BoardView(m_shown))
    , m_ruler(new ScaleRuler)
    , m_turn(headingLabel({}, 2.4))
    , m_go(headingLabel({}, 1.8))
    , m_dice(plainLabel())
    , m_roll(plainLabel())
    , m_score(headingLabel({}, 1.4))
{
    setWindowTitle(tr("Screen for the Room"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_QuitOnClose, false);
    m_board->setAccessibleName(tr("The room's map"));
    m_board->setTool(new LookingTool(m_board));

    m_ruler->hide();

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_board, 0, 0);
    layout->addWidget(makeSidebar(), 0, 1);
    // The ruler lies over the map, so that putting it away doesn't shift a map that has been lined up.
    layout->addWidget(m_ruler, 0, 0, Qt::AlignBottom);
    layout->setColumnStretch(0, 1);
    resize(1100, 700);

    connect(m_ruler, &ScaleRuler::scaleChanged, this, &RoomScreen::holdScale);
    connect(m_board, &BoardView::viewChanged, this, &RoomScreen::holdScale);
    connect(&scenario, &Document::edited, this, &RoomScreen::refresh);
    connect(&battle, &SavedBattle::replaced, this, &RoomScreen::followBattle);
    followBattle();
}

RoomScreen::~RoomScreen()
{
    delete m_board; // The view refers to a member, which is destroyed first.
}

QWidget *RoomScreen::makeSidebar()
{
    m_turn->setAccessibleName(tr("Turn"));
    m_go->setAccessibleName(tr("Whose go"));
    m_go->setMargin(8);
    m_go->setAutoFillBackground(true);
    m_dice->setAccessibleName(tr("The last roll"));
    m_roll->setAccessibleName(tr("What it did"));
    m_score->setAccessibleName(tr("Score"));
    for (const auto &[label, scale] : {std::pair(m_dice, 4.6), {m_roll, 1.5}}) {
        QFont large = font();
        large.setPointSizeF(scale * large.pointSizeF());
        label->setFont(large);
    }

    m_trueScale = makeToggle(this, {"ruler", tr("True Scale")}, [this](bool on) {
        m_ruler->setVisible(on);
        on ? holdScale() : m_board->fit();
    });
    QAction *full = makeToggle(this, {"zoom-fit", tr("Full Screen"), Qt::Key_F11},
                               [this](bool on) { on ? showFullScreen() : showNormal(); });
    auto *sidebar = new QWidget;
    sidebar->setFixedWidth(48 * fontMetrics().averageCharWidth());
    auto *layout = new QVBoxLayout(sidebar);
    for (QLabel *label : {m_turn, m_go, m_dice, m_roll})
        layout->addWidget(label);
    layout->addStretch();
    layout->addWidget(m_score);
    layout->addLayout(headingRow(plainLabel(), {m_trueScale, full}));
    return sidebar;
}

void RoomScreen::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void RoomScreen::holdScale()
{
    if (m_trueScale->isChecked() && !qFuzzyCompare(m_board->toView().m11(), m_ruler->pixelsPerCentimetre()))
        m_board->setScale(m_ruler->pixelsPerCentimetre());
}

void RoomScreen::followBattle()
{
    if (m_battle.isOn())
        connect(m_battle.live().get(), &LiveBattle::movedOn, this, &RoomScreen::refresh, Qt::UniqueConnection);
    refresh();
}

void RoomScreen::refresh()
{
    if (!isVisible())
        return;
    Scenario table = m_battle.isOn() ? m_battle.table() : m_scenario.committed();
    table = inSightOf(std::nullopt, m_scenario.systems().gameOf(table), table);
    table.battle = table.battle.value_or(Battle()); // A battle's board shows no placement warnings.
    const bool isAnother = table.board != m_shown.scenario().board;
    m_shown.show(table);
    m_shown.setDisplayUnit(table.board.unit);
    m_ruler->setUnit(table.board.unit);
    if (isAnother)
        m_board->fit();

    m_turn->setText(abridged(table.title.simplified(), 60));
    for (QLabel *label : {m_go, m_dice, m_roll, m_score})
        label->clear();
    m_board->setOverlay(&Overlays::marks, {});
    if (m_battle.isOn())
        showBattle(*m_battle.live());
    m_go->setHidden(m_go->text().isEmpty());
}

void RoomScreen::showBattle(const LiveBattle &live)
{
    const Scenario &table = m_shown.scenario();
    const BattleStanding standing = live.now().standing();
    const Scenario opening = scenarioOf(m_scenario.systems(), live.journal().opening).value_or(live.now().table());
    const ToldBattle told = inSightOf(std::nullopt, m_shown.game(), {opening, live.account()});
    m_turn->setText(titleOfTurn(standing.turn, standing.lastTurn));
    m_score->setText(standing.conclusion ? told.account.events.constLast().text : standing.score.join(u'\n'));
    m_board->setOverlay(&Overlays::marks, TurnMap::painterOf(latestStrokes(
                                              m_shown.game(), told, live.latestEvents().size(), standing.melees)));

    // Whose die or choice is awaited could give a secret away, so it is only said whose go it is.
    const std::optional<Role> side
        = table.battle->notes ? std::optional(table.battle->notes->toAct) : table.battle->initiative;
    if (side && table.force(*side) && standing.turn > 0 && !standing.conclusion) {
        m_go->setText((table.battle->notes ? tr("%1 to play") : tr("%1 has the initiative"))
                          .arg(abridged(titleOf(m_shown.game(), *table.force(*side)), 40)));
        QPalette colours;
        colours.setColor(QPalette::Window, colourOf(*side));
        colours.setColor(QPalette::WindowText, Qt::white);
        m_go->setPalette(colours);
    }
    const auto backwards = told.account.events | std::views::reverse;
    if (const auto roll = std::ranges::find_if(backwards, [](const ToldEvent &event) { return !event.dice.isEmpty(); });
        roll != backwards.end()) {
        m_dice->setText(facesOf(roll->dice));
        m_roll->setText(abridged(roll->text, 160));
    }
}

} // namespace fyrd
