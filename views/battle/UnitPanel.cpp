#include "UnitPanel.h"

#include "FightDialog.h"
#include "NewUnitDialog.h"
#include "model/base/Abridged.h"
#include "model/counting/Counting.h"
#include "model/counting/Newcomers.h"
#include "model/counting/Pools.h"
#include "model/counting/RoutineRules.h"
#include "model/editing/Field.h"
#include "model/game/PlayRules.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/WarbandText.h"
#include "model/table/Wounds.h"
#include "views/common/Actions.h"
#include "views/common/RuleHelp.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>
#include <QWidget>

namespace fyrd {

namespace {

void addAcross(QGridLayout &grid, QWidget *widget)
{
    grid.addWidget(widget, grid.rowCount(), 0, 1, 2);
}

void addInPairs(QGridLayout &grid, const QString &heading, const QList<QWidget *> &buttons)
{
    if (buttons.isEmpty())
        return;
    if (!heading.isEmpty())
        addAcross(grid, headingLabel(heading));
    const int top = grid.rowCount();
    for (int i = 0; i < buttons.size(); ++i)
        grid.addWidget(buttons[i], top + i / 2, i % 2);
}

} // namespace

UnitPanel::UnitPanel(BattleTable &model)
    : m_model(model)
{
    setAccessibleName(tr("The selected unit"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(&model, &TableEditor::selectionChanged, this, &UnitPanel::rebuild);
    connect(&model, &TableEditor::edited, this, &UnitPanel::refresh);
    rebuild();
}

void UnitPanel::rebuild()
{
    const GameSystem &game = m_model.game();
    const Scenario &scenario = m_model.scenario();
    m_unit = m_model.selection().value(0);
    m_followers.clear();
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    if (const Unit *unit = scenario.unit(m_unit)) {
        const Troop troop = troopOf(game, scenario, *unit);
        QStringList about{(troop.statLine() + "  " + abilitiesOf(game, troop, *unit)).trimmed()};
        for (const Hero &hero : unit->heroes)
            about << "★ " + describeHero(game, *scenario.forceOf(m_unit), hero);
        addAcross(*grid, headingLabel(abridged(unit->nameOr(troop.name), 60), 1.3));
        addAcross(*grid, plainLabel(abridged(about, 5).join(u'\n')));
        addArrival(*grid);
        addStrength(*grid, *unit, troop);
        addPools(*grid, *unit, troop);
        addFights(*grid);
        addOrders(*grid, troop);
        addConditions(*grid, troop);
        addSkills(*grid, *unit);
    } else if (const Marker *marker = findById(scenario.markers, m_unit);
               marker && kindOf(game, *marker).look >= MarkerLook::Blind) {
        addAcross(*grid, headingLabel(abridged(kindOf(game, *marker).name + u' ' + marker->label, 60), 1.3));
        addBlindControls(*grid);
    } else {
        addAcross(*grid,
                  plainLabel(tr("Choose a unit, on the board or in a list, to give it an order or count its losses.")));
    }
    grid->setRowStretch(grid->rowCount(), 1);
    // One of the old panel's buttons may be what changed the selection.
    if (QWidget *old = takeWidget()) {
        old->setParent(this);
        old->hide();
        old->deleteLater();
        for (QAction *action : old->findChildren<QAction *>())
            action->setEnabled(false);
    }
    setWidget(content);
    setMinimumWidth(
        std::max(minimumWidth(), content->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width()));
    refresh();
}

void UnitPanel::refresh()
{
    if (const Unit *unit = m_model.scenario().unit(m_unit)) {
        for (const auto &follow : std::as_const(m_followers))
            follow(*unit);
    }
}

void UnitPanel::change(const QString &text, const std::function<void(Unit &)> &edit)
{
    m_model.edit(text, unitPart(m_unit).edit(edit));
    refresh();
}

QWidget *UnitPanel::toggle(const QString &text, const QString &article, const std::function<bool(const Unit &)> &holds,
                           const std::function<void(Unit &, bool)> &set)
{
    QToolButton *button = largeToggle(text);
    setArticle(button, ArticleRef{m_model.game().id(), article});
    connect(button, &QToolButton::clicked, this,
            [=, this](bool on) { change(text, [&](Unit &unit) { set(unit, on); }); });
    m_followers << [=](const Unit &unit) { button->setChecked(holds(unit)); };
    return button;
}

void UnitPanel::addArrival(QGridLayout &grid)
{
    const QString text = tr("Bring On");
    QToolButton *button = largeButton(makeAction(grid.parentWidget(), {"forward", text}, [this, text] {
        m_model.edit(text, [this](Scenario &scenario) { bringOn(m_model.game(), scenario, m_unit); });
    }));
    m_followers << [button](const Unit &unit) { button->setHidden(!unit.arrives); };
    addAcross(grid, button);
}

void UnitPanel::addStrength(QGridLayout &grid, const Unit &unit, const Troop &troop)
{
    auto *row = new QWidget;
    const auto counter = [&](const ActionSpec &spec, int losses) {
        QToolButton *button = largeButton(makeAction(row, spec, [=, this] {
            change(spec.text, [=](Unit &each) { setWoundsLeft(troop, each, woundsLeftOf(troop, each) - losses); });
        }));
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setMinimumWidth(0);
        return button;
    };
    QLabel *left = headingLabel({}, 1.4);
    const bool countsWounds = troop.countsWounds();
    left->setAccessibleName(countsWounds ? tr("Strength left") : tr("Models left"));
    left->setAlignment(Qt::AlignCenter);
    left->setWordWrap(false);
    m_followers << [=, whole = troop.woundsOf(unit.models)](const Unit &now) {
        left->setText(tr("%1 of %2")
                          .arg(QString::number(woundsLeftOf(troop, now)),
                               countsWounds ? describeWounds(troop, whole) : QString::number(whole)));
    };
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(counter({"minus", countsWounds ? tr("Lose %1").arg(describeWounds(troop, 1)) : tr("Lose a model"),
                               Qt::Key_Minus},
                              1),
                      1);
    layout->addWidget(left, 2);
    layout->addWidget(
        counter(
            {"add", countsWounds ? tr("Regain %1").arg(describeWounds(troop, 1)) : tr("Regain a model"), Qt::Key_Plus},
            -1),
        1);
    addAcross(grid, row);

    const int next = grid.rowCount();
    grid.addWidget(toggle(
                       tr("Activated"), {}, [](const Unit &each) { return each.state.activated; },
                       [](Unit &each, bool on) { each.state.activated = on; }),
                   next, 0);
    grid.addWidget(toggle(
                       tr("Destroyed"), {}, [](const Unit &each) { return each.modelsLeft() == 0; },
                       [troop](Unit &each, bool on) { setWoundsLeft(troop, each, on ? 0 : 1); }),
                   next, 1);
}

void UnitPanel::addPools(QGridLayout &grid, const Unit &unit, const Troop &troop)
{
    for (const Troop::Pool &pool : troop.pools) {
        auto *row = new QWidget;
        QLabel *points = headingLabel({});
        points->setAccessibleName(pool.name);
        points->setWordWrap(false);
        setArticle(points, ArticleRef{m_model.game().id(), pool.article});
        auto *layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(points, 1);
        for (const int step : {-1, 1}) {
            const QString text = (step < 0 ? tr("%1: one less") : tr("%1: one more")).arg(pool.name);
            layout->addWidget(buttonFor(
                makeAction(row, {step < 0 ? "minus" : "add", text},
                           [=, this] { change(text, [&](Unit &each) { addPoints(each, troop, pool.id, step); }); }),
                Qt::ToolButtonIconOnly));
        }
        m_followers << [=, most = mostPointsOf(unit, pool)](const Unit &now) {
            const QString count = QString::number(pointsOf(now, pool));
            points->setText(pool.name + ": "
                            + (pool.isSpent() ? tr("%1 of %2").arg(count, QString::number(most)) : count));
        };
        addAcross(grid, row);
    }
}

void UnitPanel::addFights(QGridLayout &grid)
{
    const GameSystem &game = m_model.game();
    QWidget *content = grid.parentWidget();
    const RoutineRules *rules = game.routineRules(m_model.committed());
    const QList<Routine> routines
        = rules ? rules->routinesOf(m_model.committed(), *m_model.committed().unit(m_unit)) : QList<Routine>();
    QList<QWidget *> buttons;
    for (const Routine &routine : routines) {
        QAction *action = makeAction(content, {routine.id, routine.name, {}, false});
        QToolButton *button = largeButton(action);
        setArticle(button, ArticleRef{game.id(), routine.article});
        buttons << button;
        if (!routine.needsEnemy) {
            connect(action, &QAction::triggered, this, [this, routine] { m_model.run({m_unit, routine.id}); });
            continue;
        }
        auto *enemies = new QMenu(button);
        button->setMenu(enemies);
        button->setPopupMode(QToolButton::InstantPopup);
        connect(enemies, &QMenu::aboutToShow, this, [this, enemies, routine] {
            enemies->clear();
            for (const auto &[id, title] : enemiesOf(m_model.table(), m_unit))
                enemies->addAction(QString(title).replace(u'&', "&&"), this, [this, routine, target = id] {
                    m_model.run({.unit = m_unit, .order = routine.id, .target = target});
                });
        });
    }
    // A game that has no fights of its own may borrow another's.
    if (std::ranges::none_of(routines, &Routine::needsEnemy) && (game.battleRules() || !game.reachRules()))
        addAcross(grid, largeButton(makeAction(content, {"battle", tr("Fight It Out…"), Qt::Key_F},
                                               [this] { fightOut(this, m_model, m_unit); })));
    if (canSplit(game, m_model.committed(), m_unit)) {
        QAction *split = makeAction(content, {"ungroup", tr("Take One Out")}, [this] {
            ItemId model;
            m_model.edit(tr("Take a model out"), [&](Scenario &scenario) {
                const QPointF spot = *scenario.unit(m_unit)->position;
                model = splitOff(m_model.game(), scenario, m_unit, spot);
                placeNear(m_model.game(), scenario, model, spot);
            });
            m_model.select({model});
        });
        m_followers <<
            [this, split](const Unit &) { split->setEnabled(canSplit(m_model.game(), m_model.committed(), m_unit)); };
        buttons << largeButton(split);
    }
    addInPairs(grid, {}, buttons);
}

void UnitPanel::addBlindControls(QGridLayout &grid)
{
    const auto addButton = [&](const ActionSpec &spec, const std::function<void()> &run) {
        addAcross(grid, largeButton(makeAction(grid.parentWidget(), spec, run)));
    };
    addButton({"warband", tr("Reveal a Unit…")}, [this] { askForNewUnit(this, m_model, ItemId(m_unit)); });
    addButton({"delete", tr("Nobody Is There")}, [this] {
        m_model.edit(tr("Take a blind away"), [this](Scenario &scenario) {
            scenario.markers.removeIf([this](const Marker &marker) { return marker.id == m_unit; });
        });
    });
}

void UnitPanel::addOrders(QGridLayout &grid, const Troop &troop)
{
    const GameSystem &game = m_model.game();
    QList<QWidget *> buttons;
    for (const Order &order : ordersFor(game, troop)) {
        buttons << toggle(
            game.article(order.id)->title, order.id, [order](const Unit &unit) { return unit.state.order == order.id; },
            [order](Unit &unit, bool) { toggleOrder(unit, order); });
    }
    addInPairs(grid, tr("Order"), buttons);
}

void UnitPanel::addConditions(QGridLayout &grid, const Troop &troop)
{
    QList<QWidget *> buttons;
    for (const Condition &condition : conditionsFor(m_model.game(), m_model.scenario(), troop)) {
        buttons << toggle(
            condition.name, condition.article,
            [condition](const Unit &unit) { return unit.state.conditions.contains(condition.id); },
            [this, condition](Unit &unit, bool on) {
                setCondition(unit, condition, on, m_model.scenario().battle->turn);
            });
    }
    addInPairs(grid, tr("State"), buttons);
}

void UnitPanel::addSkills(QGridLayout &grid, const Unit &unit)
{
    QList<QWidget *> buttons;
    for (const Skill &skill : skillsToSpend(m_model.game(), unit)) {
        buttons << toggle(
            skill.name, m_model.game().campaignRules()->skillsArticle,
            [id = skill.id](const Unit &each) { return each.state.spentSkills.contains(id); },
            [id = skill.id](Unit &each, bool on) {
                each.state.spentSkills.removeAll(id);
                if (on)
                    each.state.spentSkills << id;
            });
    }
    addInPairs(grid, tr("Spent in this battle"), buttons);
}

} // namespace fyrd
