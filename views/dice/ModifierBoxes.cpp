#include "ModifierBoxes.h"

#include "views/common/Actions.h"
#include "views/common/NumberBox.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>

namespace fyrd {

ModifierBoxes::ModifierBoxes(const RollTable &table)
{
    // A long list stands in two columns, to leave room for the rows.
    constexpr int mostInOneColumn = 6;
    const int count = int(table.modifiers.size());
    const int depth = count > mostInOneColumn ? (count + 1) / 2 : count;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int i = 0; i < count; ++i) {
        const RollTable::Modifier &modifier = table.modifiers[i];
        grid->addWidget(modifier.times > 1 ? makeCount(modifier) : makeTick(modifier), i % depth, i / depth);
    }
}

int ModifierBoxes::total() const
{
    int sum = 0;
    for (const auto &worth : m_worths)
        sum += worth();
    return sum;
}

QWidget *ModifierBoxes::makeTick(const RollTable::Modifier &modifier)
{
    auto *tick = new QCheckBox(modifier.text().replace(u'&', "&&"));
    m_ticks.emplaceBack(&modifier, tick);
    m_worths << [tick, &modifier] { return tick->isChecked() ? modifier.value : 0; };
    connect(tick, &QCheckBox::toggled, this, [this, &modifier](bool on) {
        for (const auto &[other, box] : std::as_const(m_ticks)) {
            if (on && modifier.excludes(*other))
                box->setChecked(false);
        }
        emit changed();
    });
    return tick;
}

QWidget *ModifierBoxes::makeCount(const RollTable::Modifier &modifier)
{
    auto *count = new NumberBox(0, modifier.times, 0);
    count->setAccessibleName(modifier.label);
    m_worths << [count, &modifier] { return int(count->value()) * modifier.value; };
    connect(count, &QDoubleSpinBox::valueChanged, this, &ModifierBoxes::changed);

    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(count);
    layout->addWidget(plainLabel(modifier.text()), 1);
    return row;
}

} // namespace fyrd
