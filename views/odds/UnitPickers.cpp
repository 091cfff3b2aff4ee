#include "UnitPickers.h"

#include "model/table/Kinds.h"
#include "model/table/Pairings.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QVariant>

namespace fyrd {

UnitPickers::UnitPickers(QWidget *parent)
    : QWidget(parent)
    , m_boxes{new QComboBox, new QComboBox}
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_boxes[0], 1);
    layout->addWidget(new QLabel(tr("against")));
    layout->addWidget(m_boxes[1], 1);
    m_boxes[0]->setAccessibleName(tr("A unit of the scenario"));
    m_boxes[1]->setAccessibleName(tr("Its enemy"));
    for (QComboBox *box : m_boxes) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
        box->setMaxVisibleItems(32);
        connect(box, &QComboBox::activated, this, &UnitPickers::chosen);
    }
}

void UnitPickers::offer(const Table &table)
{
    const QHash<ItemId, QString> titles = table.distinctTitles();
    const QHash<ItemId, QString> tags = table.tags();
    m_units.clear();
    for (const Force &force : Pairings(table).kinds.isEmpty() ? QList<Force>() : table.scenario.forces) {
        for (const Unit &unit : force.units)
            m_units << Pick{{unit, force.role, troopOf(*table.game, table.scenario, unit)}, titles[unit.id]};
    }
    const auto roleOf = [](const Pick &unit) { return unit.body.role; };
    std::ranges::stable_sort(m_units, {}, roleOf);

    for (const Role role : {Role::Attacker, Role::Defender}) {
        QComboBox &box = *m_boxes[int(role)];
        const QVariant before = box.currentData();
        box.clear();
        for (const Pick &unit : std::as_const(m_units))
            box.addItem(QStringLiteral("%1 (%2)").arg(abridged(unit.body.title().simplified(), 40), tags[unit.body.id]),
                        unit.body.id);
        const int kept = box.findData(before);
        box.setCurrentIndex(kept >= 0 ? kept : int(std::ranges::find(m_units, role, roleOf) - m_units.begin()));
    }
    setHidden(m_units.isEmpty());
}

void UnitPickers::clear()
{
    m_units.clear();
    for (QComboBox *box : m_boxes)
        box->clear();
}

void UnitPickers::follow(const QStringList &titles)
{
    for (const int side : {0, 1}) {
        if (const auto named = std::ranges::find(m_units, titles.value(side), &Pick::title); named != m_units.end())
            m_boxes[side]->setCurrentIndex(int(named - m_units.begin()));
    }
}

std::optional<std::pair<UnitPickers::Pick, UnitPickers::Pick>> UnitPickers::picked() const
{
    if (m_units.isEmpty())
        return std::nullopt;
    return std::pair(m_units[m_boxes[0]->currentIndex()], m_units[m_boxes[1]->currentIndex()]);
}

QWidget *UnitPickers::lastField() const
{
    return m_boxes.back();
}

} // namespace fyrd
