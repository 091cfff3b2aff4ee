#include "RowsTable.h"

#include "EntryForm.h"
#include "model/editing/houserules/DataValues.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace fyrd {

RowsTable::RowsTable(DataField field, const QJsonArray &rows)
    : QTableWidget(0, int(field.columns.size()))
    , m_field(std::move(field))
{
    QStringList labels;
    for (const DataField &column : std::as_const(m_field.columns)) {
        horizontalHeader()->setSectionResizeMode(int(labels.size()), column.kind == DataField::Kind::Text
                                                                         ? QHeaderView::Stretch
                                                                         : QHeaderView::ResizeToContents);
        labels << column.label;
    }
    setHorizontalHeaderLabels(labels);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setEditTriggers(AllEditTriggers & ~EditTriggers(CurrentChanged));
    setSizeAdjustPolicy(AdjustToContents);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto &row : rows)
        addRow(row.toObject());
    addRow({});

    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem *cell) {
        const DataField &column = m_field.columns.at(cell->column());
        setCell(cell->row(), cell->column(),
                valueFrom(column,
                          column.kind == DataField::Kind::Flag ? QString::number(cell->checkState()) : cell->text()));
    });
}

void RowsTable::addRow(const QJsonObject &entry)
{
    const int row = rowCount();
    m_rows << entry;
    insertRow(row);
    const QSignalBlocker blocker(this);
    for (int place = 0; place < columnCount(); ++place) {
        const DataField &column = m_field.columns.at(place);
        const QJsonValue value = entry[column.key];
        auto *cell = new QTableWidgetItem(column.kind == DataField::Kind::Flag ? QString() : textFrom(value));
        setItem(row, place, cell);
        if (column.kind == DataField::Kind::Flag) {
            cell->setFlags(cell->flags() & ~Qt::ItemIsEditable);
            cell->setCheckState(value.toBool() ? Qt::Checked : Qt::Unchecked);
        } else if (column.kind == DataField::Kind::Choice) {
            cell->setText({});
            setCellWidget(row, place, choiceBox(column, value, true, [=, this](const QJsonValue &chosen) {
                              setCell(row, place, chosen);
                          }));
        }
    }
    updateGeometry();
}

void RowsTable::setCell(int row, int column, const QJsonValue &value)
{
    const QString key = m_field.columns.at(column).key;
    m_rows[row].insert(key, value);
    // A key is made from the name, unless one has been typed.
    const auto keyColumn = std::ranges::find_if(
        m_field.columns, [](const DataField &each) { return each.key == "id" || each.key == "key"; });
    if (key == "label" && keyColumn != m_field.columns.end() && value.isString()
        && !m_rows[row].contains(keyColumn->key))
        item(row, int(keyColumn - m_field.columns.begin()))->setText(idFor(value.toString()));
    if (!m_rows.constLast().isEmpty())
        addRow({});

    QJsonArray rows;
    for (const QJsonObject &entry : std::as_const(m_rows)) {
        if (std::ranges::any_of(m_field.columns, [&](const DataField &each) { return entry.contains(each.key); }))
            rows << entry;
    }
    emit edited(rows);
}

void RowsTable::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Delete))
        return QTableWidget::keyPressEvent(event);
    for (QTableWidgetItem *cell : selectedItems()) {
        if (auto *choice = qobject_cast<QComboBox *>(cellWidget(cell->row(), cell->column())))
            choice->setCurrentIndex(0);
        else if (cell->checkState() == Qt::Checked)
            cell->setCheckState(Qt::Unchecked);
        else
            cell->setText({});
    }
}

} // namespace fyrd
