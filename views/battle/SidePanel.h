#pragma once

#include "model/editing/TableModel.h"

#include <QWidget>

class QLabel;
class QListView;
class QProgressBar;

namespace fyrd {

class BattleUnitsModel;

/// One side of a battle: what it has lost, and how each of its units stands.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(TableModel &model, Role role);

    /// What to say of some units, by their ids, in place of their orders.
    void setRemarks(const QHash<ItemId, QString> &remarks);

private:
    void refresh();
    void followSelection();

    TableModel &m_model;
    Role m_role;
    QHash<ItemId, QString> m_remarks;
    QLabel *m_title;
    QProgressBar *m_losses;
    QListView *m_list;
    BattleUnitsModel *m_units;
};

} // namespace fyrd
