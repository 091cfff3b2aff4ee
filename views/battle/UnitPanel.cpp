#include "UnitPanel.h"

#include "FightDialog.h"
#include "model/base/Abridged.h"
#include "model/battle/Counting.h"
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
    addAcross(grid, headingLabel(heading));
    const int top = grid.rowCount();
    for (int i = 0; i < buttons.size(); ++i)
        grid.addWidget(buttons[i], top + i / 2, i % 2);
}

} // namespace

UnitPanel::UnitPanel(TableEditor &model)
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
        if (game.battleRules()) {
            addAcross(*grid, largeButton(makeAction(content, {"battle", tr("Fight It Out…"), Qt::Key_F},
                                                    [this] { fightOut(this, m_model, m_unit); })));
        }
        addOrders(*grid, troop);
        addConditions(*grid, troop);
        addSkills(*grid, *unit);
    } else {
        addAcross(*grid,
                  plainLabel(tr("Choose a unit, on the board or in a list, to give it an order or count its losses.")));
    }
    grid->setRowStretch(grid->rowCount(), 1);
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
    for (const Condition &condition : conditionsFor(m_model.game(), troop)) {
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
