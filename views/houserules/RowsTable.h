#pragma once

#include "model/game/DataList.h"

#include <QJsonArray>
#include <QTableWidget>

namespace fyrd {

/// A list of small entries, edited in place. Typing in its last row adds one, and emptying a row removes it.
class RowsTable : public QTableWidget {
    Q_OBJECT

public:
    RowsTable(DataField field, const QJsonArray &rows);

signals:
    void edited(const QJsonArray &rows);

protected:
    /// Delete empties the selected cells.
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addRow(const QJsonObject &entry);
    void setCell(int row, int column, const QJsonValue &value);

    DataField m_field;
    QList<QJsonObject> m_rows; ///< Each row also keeps any keys that have no column.
};

} // namespace fyrd
