#include "RollTablePanel.h"

#include "ModifierBoxes.h"
#include "model/base/Numbers.h"
#include "views/common/Actions.h"
#include "views/common/NumberBox.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace fyrd {

RollTablePanel::RollTablePanel(const GameSystem &game, const RollTable &table, Roller &dice, const QJsonObject &stored)
    : m_game(game)
    , m_table(table)
    , m_dice(dice)
    , m_rows(new QTreeWidget)
    , m_modifiers(new ModifierBoxes(table))
    , m_other(new NumberBox(-100, 100, 0))
    , m_realDice(new NumberBox(table.dice - 1, table.dice * table.sides, 0))
    , m_noRepeats(new QCheckBox(tr("Draw without replacement")))
    , m_result(headingLabel({}))
{
    m_rows->setAccessibleName(tr("Rows"));
    m_rows->setHeaderLabels({table.diceText(), tr("Chance"), tr("Result")});
    m_rows->setRootIsDecorated(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const RollTable::Row &row : table.rows) {
        const RollTable *next = findById(game.rollTables(), row.then);
        new QTreeWidgetItem(m_rows, {row.rangeText(), {}, next ? row.text + " → " + next->name : row.text});
    }
    m_realDice->setAccessibleName(tr("Real dice"));
    m_realDice->setSpecialValueText(tr("Let Fyrd roll"));
    m_realDice->setValue(m_realDice->minimum());
    m_noRepeats->setChecked(table.noRepeats);
    Memory memory(stored);
    remember(memory);
    m_noRepeats->setToolTip(tr("Untick it to put the rows back."));
    m_result->setAccessibleName(tr("Result"));
    auto *button = new QPushButton(tr("Roll"));

    auto *layout = new QFormLayout(this);
    layout->setContentsMargins({});
    if (table.isSubstitute)
        layout->addRow(plainLabel(tr("The original table is lost or in another rulebook, so this one is Fyrd's own. A "
                                     "house rule with the id “%1” replaces it.")
                                      .arg(table.id)));
    layout->addRow(m_rows);
    layout->addRow(m_modifiers);
    layout->addRow(tr("Other modifiers"), m_other);
    layout->addRow(tr("The real dice showed"), m_realDice);
    layout->addRow(m_noRepeats);
    layout->addRow(button, m_result);

    connect(button, &QPushButton::clicked, this, &RollTablePanel::roll);
    connect(m_modifiers, &ModifierBoxes::changed, this, &RollTablePanel::showChances);
    connect(m_other, &QDoubleSpinBox::valueChanged, this, &RollTablePanel::showChances);
    connect(m_noRepeats, &QCheckBox::toggled, this, [this] {
        m_drawn.clear();
        showChances();
        store();
    });
    showChances();
}

int RollTablePanel::modifier() const
{
    return m_modifiers->total() + int(m_other->value());
}

void RollTablePanel::roll()
{
    const std::optional<int> real
        = m_realDice->value() > m_realDice->minimum() ? std::optional(int(m_realDice->value())) : std::nullopt;
    const Result<TableResult> result = rollOn(m_table, m_game.rollTables(), m_dice, {modifier(), real, m_drawn});
    m_realDice->setValue(m_realDice->minimum());
    m_result->setText(result ? QString::number(result->total) + ": " + result->text : result.error());
    if (!result)
        return;
    if (m_noRepeats->isChecked())
        m_drawn << result->row;
    m_rows->setCurrentItem(m_rows->topLevelItem(int(result->row)));
    showChances();
    store();
    emit logged(m_table.name + (modifier() != 0 ? " (" + formatSigned(modifier()) + ")\n" : "\n") + m_result->text());
}

void RollTablePanel::remember(Memory &memory)
{
    // Rows are known by their lowest totals, which outlast most changes to a house rule's table.
    bool noRepeats = m_noRepeats->isChecked();
    QList<int> totals;
    for (const qsizetype row : std::as_const(m_drawn))
        totals << m_table.rows[row].from;
    memory.keep("noRepeats", noRepeats);
    memory.keep("drawn", totals, -Memory::largest);

    m_noRepeats->setChecked(noRepeats);
    for (const int total : std::as_const(totals))
        m_drawn << m_table.rowFor(total);
}

void RollTablePanel::store()
{
    Memory memory;
    remember(memory);
    emit remembered(memory.json());
}

void RollTablePanel::showChances()
{
    const QList<double> chances = m_table.chances(modifier(), m_drawn);
    for (int row = 0; row < chances.size(); ++row)
        m_rows->topLevelItem(row)->setText(1, m_drawn.contains(row) ? tr("drawn") : formatChance(chances[row]));
}

} // namespace fyrd
