#pragma once

#include <QAbstractListModel>

namespace fyrd {

/// A list model over plain values. New rows are compared with the old, so views keep their place and selection.
template<typename Row>
class ValueListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<Row> &rows() const { return m_rows; }
    const Row &at(const QModelIndex &index) const { return m_rows[index.row()]; }

    void setRows(const QList<Row> &rows)
    {
        const int before = int(m_rows.size());
        const int after = int(rows.size());
        if (after < before)
            beginRemoveRows({}, after, before - 1);
        else if (after > before)
            beginInsertRows({}, before, after - 1);
        m_rows.resize(after);
        for (int row = before; row < after; ++row)
            m_rows[row] = rows[row];
        if (after < before)
            endRemoveRows();
        else if (after > before)
            endInsertRows();

        if (m_rows != rows) {
            m_rows = rows;
            emit dataChanged(index(0), index(after - 1));
        }
    }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return index.isValid() ? dataOf(at(index), role) : QVariant();
    }

protected:
    virtual QVariant dataOf(const Row &row, int role) const = 0;

private:
    QList<Row> m_rows;
};

} // namespace fyrd
