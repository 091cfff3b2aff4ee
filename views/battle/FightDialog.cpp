#include "FightDialog.h"

#include "BattleLog.h"
#include "PromptPanel.h"
#include "SeatingDialog.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/counting/Counting.h"
#include "model/counting/StandIns.h"
#include "model/game/TroopRules.h"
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
    bool borrowsRules() const { return !m_battle.game().battleRules(); }
    const GameSystem &game() const
    {
        return borrowsRules() ? **m_battle.systems().game(m_games->currentData().toString()) : m_battle.game();
    }

    /// The club's own games come first.
    void offerGames()
    {
        m_games = new QComboBox;
        m_troops = {new QComboBox, new QComboBox};
        connect(m_games, &QComboBox::currentIndexChanged, this, [this] {
            for (QComboBox *combo : m_troops) {
                combo->clear();
                for (const Troop &troop : game().troopRules()->troops())
                    combo->addItem(abridged(troop.name, 60), troop.id);
            }
        });
        QList<const GameSystem *> games = m_battle.systems().all();
        std::ranges::stable_partition(games, [](const GameSystem *each) { return !Systems::isBuiltIn(each->id()); });
        for (const GameSystem *each : std::as_const(games)) {
            if (each->battleRules() && !each->troopRules()->troops().isEmpty())
                m_games->addItem(each->catalogue().name, each->id());
        }
    }

    QWidget *makeTerms()
    {
        auto *terms = new QWidget;
        auto *form = new QFormLayout(terms);
        form->setContentsMargins({});
        const auto addRow = [form](const QString &label, QWidget *field) {
            field->setAccessibleName(label);
            form->addRow(label, field);
        };
        for (const auto &[id, title] : enemiesOf(m_battle.table(), m_fight.unit))
            m_target->addItem(title, id);
        m_uphill->addItem(Tr::tr("Neither"));
        for (const Role role : {Role::Attacker, Role::Defender})
            m_uphill->addItem(nameOf(role));
        m_distance = new NumberBox(0.5, 100, 1, u' ' + symbolOf(m_battle.displayUnit()));
        m_distance->setValue(m_fight.distance / centimetresPer(m_battle.displayUnit()));
        m_typesDice->setChecked(usualSeating().typesDice != ByRole<bool>());
        addRow(Tr::tr("Enemy"), m_target);
        if (borrowsRules()) {
            offerGames();
            m_problem->setText(
                Tr::tr("This game leaves fighting to another ruleset. Choose one, or enter the losses by hand."));
            addRow(Tr::tr("Rules"), m_games);
            addRow(Tr::tr("This unit fights as"), m_troops[0]);
            addRow(Tr::tr("The enemy fights as"), m_troops[1]);
        }
        const bool hasMelees = !borrowsRules() && m_battle.game().battleRules()->hasLastingMelees();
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
        if (m_fight.target.isEmpty())
            return m_problem->setText("⚠ " + Tr::tr("There is no enemy on the table."));
        const Scenario table
            = borrowsRules()
                  ? standInTable(game(), m_battle.table(), m_fight,
                                 {m_troops[0]->currentData().toString(), m_troops[1]->currentData().toString()})
                  : m_battle.committed();
        const Result<Moment> ordered = game().battleRules()->stage(table, m_fight);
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
    void showRule(const QString &article) { m_problem->setText(game().summary(article, m_battle.scenario().rulings)); }

    void enter()
    {
        m_battle.edit(windowTitle(), [this](Scenario &scenario) {
            if (borrowsRules())
                enterStandInLosses(scenario, m_fight, m_live->now().table());
            else
                enterFight(scenario, m_fight, m_live->now().table(), m_live->account());
        });
        accept();
    }

    TableEditor &m_battle;
    Fight m_fight;
    std::optional<LiveBattle> m_live;
    QWidget *m_terms = nullptr;
    QComboBox *m_target = new QComboBox;
    QComboBox *m_games = nullptr; ///< This and the troops are only for borrowed rules.
    std::array<QComboBox *, 2> m_troops{};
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
