#pragma once

#include "model/editing/importing/TroopTable.h"

#include <QWidget>

class QComboBox;

namespace fyrd {

/// Shows how each column of a table of troops was understood, and lets the user change that.
class TablePreview : public QWidget {
    Q_OBJECT

public:
    TablePreview(TroopTable table, const DataList &form);

    const TroopTable &table() const { return m_table; }

signals:
    void changed();

private:
    void showUses();

    TroopTable m_table;
    QList<TroopTable::Column> m_options; ///< Each heading here is the option's name.
    QList<QComboBox *> m_boxes;
};

} // namespace fyrd
