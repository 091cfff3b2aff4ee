#include "FightDialog.h"

#include "BattleLog.h"
#include "PromptPanel.h"
#include "SeatingDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/battle/Counting.h"
#include "views/common/Actions.h"
#include "views/common/Dialogs.h"
#include "views/common/NumberBox.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace fyrd {

namespace {

class FightDialog final : public QDialog {
public:
    FightDialog(QWidget *parent, TableEditor &battle, ItemId unit)
        : QDialog(parent)
        , m_battle(battle)
        , m_fight{std::move(unit)}
    {
        setWindowTitle(Tr::tr("Fight It Out"));
        auto *layout = new QVBoxLayout(this);
        layout->addWidget(headingLabel(abridged(battle.table().titleOf(m_fight.unit), 60), 1.2));
        layout->addWidget(m_terms = makeTerms());
        layout->addWidget(m_problem);
        layout->addWidget(m_log, 1);
        layout->addWidget(acceptOrCancel(this, QDialogButtonBox::NoButton));
        connect(m_log, &BattleLog::articleRequested, this, [this](const QString &article) { showRule(article); });
        resize(72 * fontMetrics().averageCharWidth(), 32 * fontMetrics().lineSpacing());
    }

    ~FightDialog() override { delete m_prompt; } // The prompt refers to a member, which is destroyed first.

private:
    QWidget *makeTerms()
    {
        auto *terms = new QWidget;
        auto *form = new QFormLayout(terms);
        form->setContentsMargins({});
        const auto addRow = [form](const QString &label, QWidget *field) {
            field->setAccessibleName(label);
            form->addRow(label, field);
        };
        const Scenario &scenario = m_battle.scenario();
        const QHash<ItemId, QString> titles = m_battle.table().distinctTitles();
        const Role side = scenario.forceOf(m_fight.unit)->role;
        for (const Force &force : scenario.forces) {
            for (const Unit &enemy : force.units) {
                if (force.role != side && enemy.modelsLeft() > 0 && !enemy.arrives)
                    m_target->addItem(abridged(titles[enemy.id], 60), enemy.id);
            }
        }
        m_uphill->addItem(Tr::tr("Neither"));
        for (const Role role : {Role::Attacker, Role::Defender})
            m_uphill->addItem(nameOf(role));
        m_distance = new NumberBox(0.5, 100, 1, u' ' + symbolOf(m_battle.displayUnit()));
        m_distance->setValue(m_fight.distance / centimetresPer(m_battle.displayUnit()));
        m_typesDice->setChecked(usualSeating().typesDice != ByRole<bool>());
        addRow(Tr::tr("Enemy"), m_target);
        const bool hasMelees = m_battle.game().battleRules()->hasLastingMelees();
        addRow(hasMelees ? Tr::tr("Distance of a charge") : Tr::tr("Distance"), m_distance);
        if (!hasMelees)
            m_wall->setText(Tr::tr("The enemy is in &cover"));
        addRow(Tr::tr("Uphill"), m_uphill);
        form->addRow(m_wall);
        form->addRow(m_typesDice);

        auto *buttons = new QHBoxLayout;
        using enum Fight::Kind;
        for (const auto &[kind, text] :
             {std::pair(Charge, Tr::tr("Charge")), {Melee, Tr::tr("A Round of Melee")}, {Shot, Tr::tr("Shoot")}}) {
            if (kind != Melee || hasMelees)
                buttons->addWidget(
                    largeButton(makeAction(this, {{}, text, {}, false}, [this, kind = kind] { begin(kind); })));
        }
        form->addRow(buttons);
        terms->setEnabled(m_target->count() > 0);
        return terms;
    }

    void begin(Fight::Kind kind)
    {
        m_fight = {m_fight.unit,
                   m_target->currentData().toString(),
                   kind,
                   m_distance->value() * centimetresPer(m_battle.displayUnit()),
                   m_uphill->currentIndex() == 0 ? std::nullopt : std::optional(Role(m_uphill->currentIndex() - 1)),
                   m_wall->isChecked()};
        const Result<Moment> ordered = m_battle.game().battleRules()->stage(m_battle.committed(), m_fight);
        m_problem->setText(ordered ? QString() : "⚠ " + ordered.error());
        if (!ordered)
            return;

        Seating seating = usualSeating();
        seating.commanders = {};
        seating.typesDice = {m_typesDice->isChecked(), m_typesDice->isChecked()};
        m_live.emplace(*ordered, seating);
        m_prompt = new PromptPanel(
            *m_live, makeAction(this, {{}, Tr::tr("Enter It in the Battle"), {}, false}, [this] { enter(); }));
        m_terms->hide();
        static_cast<QVBoxLayout *>(layout())->insertWidget(1, m_prompt);
        connect(m_prompt, &PromptPanel::articleRequested, this, [this](const QString &article) { showRule(article); });
        QAction *undo = m_live->undoStack().createUndoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        addAction(undo);
        connect(&*m_live, &LiveBattle::changed, this, [this] {
            m_prompt->refresh(m_battle.scenario());
            m_log->tell(m_live->account().events, m_battle.scenario());
        });
        m_live->proceed();
    }

    /// The reference is behind this dialog, so the rule's summary is shown here.
    void showRule(const QString &article)
    {
        m_problem->setText(m_battle.game().summary(article, m_battle.scenario().rulings));
    }

    void enter()
    {
        m_battle.edit(windowTitle(), [this](Scenario &scenario) {
            enterFight(scenario, m_fight, m_live->now().table(), m_live->account());
        });
        accept();
    }

    TableEditor &m_battle;
    Fight m_fight;
    std::optional<LiveBattle> m_live;
    QWidget *m_terms = nullptr;
    QComboBox *m_target = new QComboBox;
    QComboBox *m_uphill = new QComboBox;
    NumberBox *m_distance = nullptr;
    QCheckBox *m_wall = new QCheckBox(Tr::tr("The enemy holds a &wall"));
    QCheckBox *m_typesDice = new QCheckBox(Tr::tr("We roll, and &type the dice"));
    QLabel *m_problem = plainLabel();
    BattleLog *m_log = new BattleLog;
    PromptPanel *m_prompt = nullptr;
};

} // namespace

void fightOut(QWidget *parent, TableEditor &battle, const ItemId &unit)
{
    FightDialog(parent, battle, unit).exec();
}

} // namespace fyrd
