#include "ReportPages.h"

#include "BattleFields.h"
#include "model/base/Abridged.h"
#include "model/campaign/Listings.h"
#include "model/campaign/Muster.h"
#include "model/dice/Roller.h"
#include "views/common/Actions.h"
#include "views/common/Icons.h"
#include "views/common/NumberBox.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace fyrd {

namespace {

/// A die for the user to set, or for Fyrd to roll. The combo box's index is the die's face.
struct DieField {
    QComboBox *combo;
    int *die;

    static DieField of(const QString &name, int &die)
    {
        auto *combo = new QComboBox;
        combo->setAccessibleName(name);
        combo->addItems({"–", "1", "2", "3", "4", "5", "6"});
        combo->setCurrentIndex(die);
        QObject::connect(combo, &QComboBox::currentIndexChanged, combo, [&die](int face) { die = face; });
        return {combo, &die};
    }
};

/// A row for each die that the fallen need, with what it means.
class DiceRows {
public:
    DiceRows(QGridLayout &grid, const Ledger &ledger)
        : m_grid(&grid)
        , m_ledger(&ledger)
    {
    }

    void add(BattleReport::UnitEntry &unit)
    {
        const QString name = FallenPage::tr("%1 × %2 (%3)")
                                 .arg(QString::number(unit.began), m_ledger->nameOf(unit.id),
                                      m_ledger->campaign().warbandOf(unit.id)->name);
        QLabel *meaning = addRow(headingLabel(name), m_ledger->nameOf(unit.id), unit.die);
        m_followers << [=, &unit, ledger = m_ledger] {
            const Result<RollTable::Row> row = ledger->survivorsRow(unit.began, unit.die);
            meaning->setText(row ? FallenPage::tr("Survivors: %1").arg(row->value) : QString());
        };
        for (BattleReport::HeroEntry &hero : unit.heroes)
            add(hero);
    }

    void refresh() const
    {
        for (const DieField &field : m_fields) {
            const QSignalBlocker blocker(field.combo);
            field.combo->setCurrentIndex(*field.die);
        }
        for (const auto &follow : m_followers)
            follow();
    }

private:
    void add(BattleReport::HeroEntry &hero)
    {
        const QString name = m_ledger->nameOf(hero.id);
        QLabel *meaning = addRow(plainLabel("★ " + name), name, hero.die);
        const DieField reroll
            = m_fields.emplaceBack(DieField::of(FallenPage::tr("%1, re-rolled").arg(name), hero.reroll));
        m_grid->addWidget(reroll.combo, m_grid->rowCount() - 1, 2);
        m_followers << [=, &hero, ledger = m_ledger] {
            const Skill *skill = ledger->rerollFor(hero.id, hero.die);
            const Result<RollTable::Row> row = ledger->heroRow(skill && hero.reroll > 0 ? hero.reroll : hero.die);
            reroll.combo->setHidden(!skill);
            meaning->setText(!row                        ? QString()
                             : skill && hero.reroll == 0 ? row->text + ". " + skill->name + ": " + skill->effect
                                                         : row->text);
        };
    }

    QLabel *addRow(QLabel *label, const QString &name, int &die)
    {
        const int row = m_grid->rowCount();
        QLabel *meaning = plainLabel();
        label->setWordWrap(false);
        m_grid->addWidget(label, row, 0);
        m_grid->addWidget(m_fields.emplaceBack(DieField::of(name, die)).combo, row, 1);
        m_grid->addWidget(meaning, row, 3);
        return meaning;
    }

    QGridLayout *m_grid;
    const Ledger *m_ledger;
    QList<DieField> m_fields;
    QList<std::function<void()>> m_followers;
};

} // namespace

ResultPage::ResultPage(BattleReport &report)
    : AftermathPage(tr("The result"), tr("Nothing is entered in the campaign until the last step."), report)
{
}

LedgerChange ResultPage::build(QWidget *content, const Ledger &ledger)
{
    auto *fields = new BattleFields(ledger, report().battle);
    if (!report().units.isEmpty())
        fields->fixSides();
    auto *layout = new QVBoxLayout(content);
    layout->addWidget(fields);
    auto *results = new QButtonGroup(content);
    for (const auto &[result, text] : {std::pair(BattleResult::AttackerWon, tr("The &attacker won")),
                                       {BattleResult::DefenderWon, tr("The &defender won")},
                                       {BattleResult::Drawn, tr("It was a d&raw")}}) {
        auto *button = new QRadioButton(text);
        button->setChecked(result == report().battle.result);
        results->addButton(button, int(result));
        layout->addWidget(button);
    }
    if (const QStringList &strangers = report().strangers; !strangers.isEmpty())
        layout->addWidget(
            plainLabel("⚠ "
                       + tr("These units aren't on the campaign's books, so their losses are left out: %1.")
                             .arg(abridged(strangers, 12).join(", "))));
    layout->addStretch();

    return [=, this](const Ledger &before) {
        CampaignBattle battle = fields->battle();
        battle.result = BattleResult(std::max(0, results->checkedId()));
        if (report().units.isEmpty() || battle.attacker != report().battle.attacker
            || battle.defender != report().battle.defender)
            report() = blankReport(before, battle);
        report().battle = battle;
        return Ledger(before).recordBattle({battle});
    };
}

LossesPage::LossesPage(BattleReport &report)
    : AftermathPage(tr("Men left"),
                    tr("How many of each unit were still alive at the end, on the table or fled? A unit with none was "
                       "destroyed."),
                    report)
{
}

LedgerChange LossesPage::build(QWidget *content, const Ledger &ledger)
{
    auto *columns = new QHBoxLayout(content);
    QHash<QString, QFormLayout *> forms;
    for (const QString &warband : sides()) {
        auto *group = new QGroupBox(ledger.nameOf(warband).replace(u'&', "&&"));
        forms[warband] = new QFormLayout(group);
        columns->addWidget(group, 1);
    }
    for (const BattleReport::UnitEntry &unit : std::as_const(report().units)) {
        auto *left = new NumberBox(0, unit.began, 0, tr(" of %1").arg(unit.began));
        left->setAccessibleName(ledger.nameOf(unit.id));
        left->setValue(unit.left);
        connect(left, &QDoubleSpinBox::valueChanged, this,
                [this, id = unit.id](double men) { findById(report().units, id)->left = int(men); });
        QLabel *name = plainLabel(left->accessibleName() + QStringLiteral(" ★").repeated(unit.heroes.size()));
        name->setWordWrap(false);
        forms[ledger.campaign().warbandOf(unit.id)->id]->addRow(name, left);
    }
    return [](Ledger &) { return Result<>(); };
}

FallenPage::FallenPage(BattleReport &report)
    : AftermathPage(
          tr("Survivors and booty"),
          tr("Each destroyed unit rolls a die, and so does each of its heroes. Enter your own dice, or let Fyrd roll."),
          report)
{
}

LedgerChange FallenPage::build(QWidget *content, const Ledger &ledger)
{
    auto *grid = new QGridLayout(content);
    DiceRows rows(*grid, ledger);
    for (BattleReport::UnitEntry &unit : report().units) {
        if (unit.left == 0)
            rows.add(unit);
    }
    auto *roll = new QPushButton(themedIcon("odds"), tr("&Roll the Rest"));
    connect(roll, &QPushButton::clicked, this, [this, &ledger] {
        Roller dice(QRandomGenerator::global()->generate());
        ledger.rollTheRest(report(), dice);
        refresh();
    });
    QLabel *events = plainLabel();
    grid->addWidget(roll, grid->rowCount(), 0, Qt::AlignLeft);
    grid->addWidget(events, grid->rowCount(), 0, 1, 4);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(3, 1);

    return [=, this](Ledger &after) {
        rows.refresh();
        Result<> recorded = after.recordBattle(report());

        events->setText(after.chronicle().join(u'\n'));
        return recorded;
    };
}

} // namespace fyrd
