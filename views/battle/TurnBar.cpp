#include "TurnBar.h"

#include "model/battle/report/BattleText.h"
#include "model/counting/Counting.h"
#include "model/counting/RoutineRules.h"
#include "model/dice/Roller.h"
#include "views/common/Actions.h"
#include "views/common/NumberBox.h"
#include "views/common/RuleHelp.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace fyrd {

TurnBar::TurnBar(BattleTable &model, QAction *end)
    : m_model(model)
    , m_turn(headingLabel({}, 1.6))
{
    m_turn->setAccessibleName(tr("Turn"));
    m_turn->setWordWrap(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_turn);
    const RoutineRules *rules = model.game().routineRules(model.committed());
    if (rules && (model.committed().battle->conclusion || !rules->routines(model.committed()).isEmpty())) {
        layout->addLayout(m_routines = new QHBoxLayout);
        layout->addStretch(100);
    } else {
        addTurnControls(*layout);
    }
    if (rules) {
        QAction *realDice = makeToggle(this, {"odds", tr("Real Dice")}, [this](bool on) {
            Seating seating = m_model.live().seating();
            seating.typesDice = {on, on};
            if (seating != m_model.live().seating())
                m_model.live().setSeating(seating);
        });
        realDice->setToolTip(tr("You roll, and type the dice."));

        QToolButton *button = largeButton(realDice);
        highlightWhenDown(button);
        realDice->setChecked(model.live().seating().typesDice.attacker);
        layout->addWidget(button);
    }
    layout->addWidget(largeButton(end));
    connect(&model.live(), &LiveBattle::changed, this, &TurnBar::refresh);
    refresh();
}

void TurnBar::addTurnControls(QHBoxLayout &layout)
{
    m_seize = makeAction(this, {"seize", tr("Seize"), {}, false});
    m_share = new NumberBox(0, 100, 0, "%");
    m_share->setAccessibleName(tr("Ends at losses of"));
    m_share->setToolTip(tr("The share of a side's cost whose loss ends the battle, if you have agreed on one."));
    m_share->setSpecialValueText(tr("no limit"));
    m_share->setSingleStep(5);
    connect(m_share, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_model.edit(
            tr("Agree on the end"), [=](Scenario &scenario) { scenario.battle->breakingShare = int(percent); },
            "share");
    });
    QAction *next = makeAction(this, {"forward", tr("Next Turn"), Qt::CTRL | Qt::Key_Return},
                               [this] { m_model.edit(tr("Next turn"), beginNextTurn); });

    layout.addWidget(largeButton(next));
    layout.addStretch(100);
    addInitiative(layout);
    layout.addStretch(100);
    layout.addWidget(new QLabel(m_share->accessibleName()));
    layout.addWidget(m_share);
}

void TurnBar::refreshRoutines()
{
    const QList<Routine> routines = m_model.game().routineRules(m_model.committed())->routines(m_model.committed());
    while (m_routines->count() < routines.size()) {
        const int place = m_routines->count();
        QAction *action = makeAction(
            this, {"forward", {}, place == 0 ? QKeySequence(Qt::CTRL | Qt::Key_Return) : QKeySequence(), place == 0});
        connect(action, &QAction::triggered, this,
                [this, action] { m_model.run({.order = action->data().toString()}); });
        m_routines->addWidget(largeButton(action));
    }
    // The buttons are kept, so that the first stays under the pointer and keeps the focus.
    for (int place = 0; place < m_routines->count(); ++place) {
        auto *button = static_cast<QToolButton *>(m_routines->itemAt(place)->widget());
        const Routine routine = routines.value(place);
        button->defaultAction()->setText(routine.name);
        button->defaultAction()->setToolTip(
            place == 0
                ? routine.name + " (" + button->defaultAction()->shortcut().toString(QKeySequence::NativeText) + u')'
                : routine.name);
        button->defaultAction()->setData(routine.id);
        button->defaultAction()->setEnabled(m_model.live().now().question().kind == Question::Kind::None);
        button->setHidden(routine.id.isEmpty());
    }
}

void TurnBar::addInitiative(QHBoxLayout &layout)
{
    layout.addWidget(new QLabel(tr("Initiative")));
    for (const Role role : {Role::Attacker, Role::Defender}) {
        QToolButton *button = m_initiative[int(role)] = largeToggle(nameOf(role));
        connect(button, &QToolButton::clicked, this, [this, role] { giveInitiative(role, tr("Initiative")); });
        layout.addWidget(button);
    }
    layout.addWidget(largeButton(makeAction(this, {"odds", tr("Roll")}, [this] { rollInitiative(); })));
    m_seize->setMenu(new QMenu(this));
    QToolButton *seize = largeButton(m_seize);
    layout.addWidget(seize);
    seize->hide();
    connect(m_seize, &QAction::enabledChanged, seize, &QWidget::setVisible);
    m_seize->setEnabled(false);
}

void TurnBar::refresh()
{
    const Scenario &scenario = m_model.scenario();
    const Battle battle = scenario.battle.value_or(Battle());
    m_turn->setText(titleOfTurn(battle.turn, battle.turn <= scenario.turns || !m_routines ? scenario.turns : 0));
    if (m_routines)
        return refreshRoutines();
    for (const Role role : {Role::Attacker, Role::Defender})
        m_initiative[int(role)]->setChecked(battle.initiative == role);
    const QSignalBlocker blocker(m_share);
    m_share->setValue(battle.breakingShare);

    // The entries are deleted later, since one of them may have triggered this call.
    for (QAction *entry : m_seize->menu()->actions()) {
        m_seize->menu()->removeAction(entry);
        entry->deleteLater();
    }
    for (const Force &force : scenario.forces) {
        for (const Skill &skill : initiativeSkills(m_model.game(), force))
            m_seize->menu()->addAction(nameOf(force.role) + ": " + skill.name, this, [this, role = force.role, skill] {
                giveInitiative(role, skill.name, skill.id);
            });
    }
    m_seize->setEnabled(!m_seize->menu()->isEmpty());
}

void TurnBar::rollInitiative()
{
    Roller dice(QRandomGenerator::global()->generate());
    const RollOff rolled = RollOff::with([&](Role) { return dice.roll(6); });
    giveInitiative(rolled.winner(), tr("Initiative"));
    emit noticed(tr("The attacker rolls a %1, and the defender a %2.").arg(rolled.attacker).arg(rolled.defender));
}

void TurnBar::giveInitiative(Role role, const QString &text, const QString &skill)
{
    m_model.edit(text, [&](Scenario &scenario) { takeInitiative(scenario, role, skill); });
    refresh();
}

} // namespace fyrd
