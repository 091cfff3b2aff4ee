#include "BattleMap.h"

#include "model/battle/report/BattleText.h"
#include "views/board/BoardView.h"
#include "views/common/Actions.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSlider>
#include <QToolButton>

#include <chrono>

namespace fyrd {

BattleMap::BattleMap(const TableModel &document, QWidget *parent)
    : QWidget(parent)
    , m_shown(document.systems(), document.committed())
    , m_view(new BoardView(m_shown))
    , m_controls(new QWidget)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_turn(headingLabel({}))
    , m_score(plainLabel())
    , m_play(makeToggle(this, {"play", tr("Play")}, [this](bool on) { play(on); }))
    , m_story(new QPlainTextEdit)
{
    m_view->setAccessibleName(tr("Map"));

    m_view->setTool(new LookingTool(m_view));
    m_slider->setAccessibleName(tr("Step"));
    m_turn->setWordWrap(false);
    m_turn->setMinimumWidth(m_turn->fontMetrics().horizontalAdvance(titleOfTurn(0)));
    m_score->setAccessibleName(tr("Score"));
    m_score->setWordWrap(false);
    m_story->setAccessibleName(tr("What happened"));
    m_story->setReadOnly(true);
    m_story->setFixedWidth(36 * fontMetrics().averageCharWidth());
    const auto stepBy = [this](int steps) { return [=, this] { m_slider->setValue(m_slider->value() + steps); }; };

    auto *controls = new QGridLayout(m_controls);
    controls->setContentsMargins({});
    controls->addWidget(m_turn, 0, 0);
    controls->addWidget(buttonFor(m_play), 0, 1);
    controls->addWidget(buttonFor(makeAction(this, {"back", tr("Step Back")}, stepBy(-1))), 0, 2);
    controls->addWidget(m_slider, 0, 3);
    controls->addWidget(buttonFor(makeAction(this, {"forward", tr("Step On")}, stepBy(1))), 0, 4);
    controls->addWidget(m_score, 0, 5);

    controls->setColumnStretch(3, 1);

    // The story stands beside the board, since a window is short of height and not of width.
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view, 0, 0);
    layout->addWidget(m_story, 0, 1);
    layout->addWidget(m_controls, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);
    m_controls->hide();
    m_story->hide();

    connect(&m_clock, &QTimer::timeout, this, stepBy(1));
    connect(m_slider, &QSlider::valueChanged, this, &BattleMap::showStep);
    connect(&document, &TableModel::changed, this, [this, &document] {
        if (m_shown.displayUnit() != document.displayUnit())
            m_shown.setDisplayUnit(document.displayUnit());
    });
    m_shown.setDisplayUnit(document.displayUnit());
}

BattleMap::~BattleMap()
{
    delete m_view; // The view refers to a member, which is destroyed first.
}

void BattleMap::showHeat(const Scenario &scenario, const QList<Heat> &layers)
{
    m_replay.reset();
    m_play->setChecked(false);
    m_controls->hide();
    m_story->hide();
    m_view->setOverlay(&Overlays::marks, {});
    QList<Overlays::Wash> washes;
    for (const Heat &layer : layers)
        washes << Overlays::Wash{layer.grid.picture(layer.colour), layer.grid.side()};
    m_view->setOverlay(&Overlays::washes, washes);
    showTable(scenario);
}

void BattleMap::showReplay(const Replay &replay)
{
    m_replay.reset();
    m_play->setChecked(false);
    m_slider->setRange(0, replay.steps() - 1);
    m_slider->setValue(0);
    m_replay = replay;
    m_view->setOverlay(&Overlays::washes, {});
    m_controls->show();
    m_story->show();
    showStep();
}

void BattleMap::showLastStep()
{
    m_slider->setValue(m_slider->maximum());
}

void BattleMap::showAfter(qsizetype events)
{
    m_play->setChecked(false);
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(m_replay ? m_replay->stepAfter(events) : 0);
    showStep();
}

void BattleMap::annotate(const QList<TurnMap::Stroke> &strokes, const QString &story)
{
    m_view->setOverlay(&Overlays::marks, TurnMap::painterOf(strokes));
    m_story->setPlainText(story);
}

qsizetype BattleMap::eventsShown() const
{
    return m_replay ? m_replay->eventsBy(m_slider->value()) : 0;
}

void BattleMap::play(bool on)
{
    if (!on)
        return m_clock.stop();
    if (m_slider->value() == m_slider->maximum())
        m_slider->setValue(0);
    m_clock.start(std::chrono::milliseconds(700));
}

void BattleMap::showStep()
{
    if (!m_replay)
        return;
    const Replay::Frame frame = m_replay->frameAt(m_slider->value());
    m_view->setOverlay(&Overlays::marks, TurnMap::painterOf(frame.strokes));
    m_turn->setText(titleOfTurn(frame.turn));
    m_score->setText(frame.score);
    // The slider keeps its length while the score changes.
    m_score->setMinimumWidth(std::max(m_score->minimumWidth(), m_score->sizeHint().width()));
    if (m_slider->value() == m_slider->maximum())
        m_play->setChecked(false);
    m_story->setPlainText(frame.lines.isEmpty() ? tr("Move the slider to follow the battle.")
                                                : frame.lines.join(u'\n'));
    showTable(frame.scenario);
    emit stepChanged();
}

void BattleMap::showTable(Scenario scenario)
{
    scenario.battle.emplace(); // A battle's board shows no placement warnings.
    const bool isAnother = scenario.system != m_shown.scenario().system || scenario.board != m_shown.scenario().board;
    m_shown.show(scenario);
    if (isAnother)
        m_view->fit();
}

} // namespace fyrd
