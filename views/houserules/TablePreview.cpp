#include "TablePreview.h"

#include "model/base/Abridged.h"
#include "views/common/NumberBox.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

#include <algorithm>

namespace fyrd {

TablePreview::TablePreview(TroopTable table, const DataList &form)
    : m_table(std::move(table))
{
    using enum TroopTable::Column::Use;
    constexpr qsizetype mostRowsShown = 100;
    m_options << TroopTable::Column{tr("Leave it out"), Nothing};
    if (TroopTable::takesNewStats(form))
        m_options << TroopTable::Column{tr("A new stat"), NewStat};
    for (const DataField &field : form.fields)
        m_options << TroopTable::Column{abridged(field.label, 30), Field, field.key};

    const Cells rows = m_table.rows.mid(0, mostRowsShown);
    auto *grid = new QTableWidget(int(rows.size()) + 1, int(m_table.columns.size()));
    grid->setAccessibleName(tr("Troops"));
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    grid->verticalHeader()->hide();
    for (int column = 0; column < m_table.columns.size(); ++column) {
        const QString heading = abridged(m_table.columns[column].heading, 30);
        QComboBox *box = m_boxes.emplaceBack(new QComboBox);
        box->setAccessibleName(heading);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(7);
        for (const TroopTable::Column &option : std::as_const(m_options))
            box->addItem(option.heading);
        box->view()->setMinimumWidth(24 * fontMetrics().averageCharWidth());
        ignoreStrayWheel(box);
        connect(box, &QComboBox::activated, this, [this, column](int index) {
            m_table.setUse(column, m_options[index].use, m_options[index].key);
            showUses();
            emit changed();
        });
        grid->setHorizontalHeaderItem(column, new QTableWidgetItem(heading));
        grid->setCellWidget(0, column, box);
        for (int row = 0; row < rows.size(); ++row)
            grid->setItem(row + 1, column, new QTableWidgetItem(abridged(rows[row].value(column).simplified(), 40)));
    }
    grid->resizeColumnsToContents();
    showUses();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(grid);
}

void TablePreview::showUses()
{
    for (qsizetype index = 0; index < m_boxes.size(); ++index) {
        const TroopTable::Column &column = m_table.columns[index];
        const auto option = std::ranges::find_if(m_options, [&](const TroopTable::Column &each) {
            return each.use == column.use && each.key == column.key;
        });
        m_boxes[index]->setCurrentIndex(int(option - m_options.begin()));
    }
}

} // namespace fyrd
