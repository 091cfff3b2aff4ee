#pragma once

#include "model/battle/LiveBattle.h"
#include "model/editing/TableModel.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace fyrd {

/// The selected unit of a refereed battle: the orders that it may be given and why not the rest, or what the players
/// can override.
class OrdersPanel : public QWidget {
    Q_OBJECT

public:
    OrdersPanel(const TableModel &shown, const LiveBattle &live);

    void refresh(bool isOverriding);
    /// Shows which order is waiting for a spot or a target, if any, and what to do about it.
    void showPicked(const QString &order, const QString &hint);

signals:
    void picked(const fyrd::OrderOffer &offer);
    void replied(const fyrd::Reply &reply);
    void articleRequested(const QString &article);

private:
    void addOrders(QGridLayout &grid, const ItemId &unit);
    void addOverrides(QGridLayout &grid, const Unit &unit);
    QToolButton *addButton(QGridLayout &grid, const QString &text, const std::function<void()> &run);

    const TableModel &m_shown;
    const LiveBattle &m_live;
    QLabel *m_title;
    QLabel *m_notes;
    QWidget *m_buttons;
    QString m_reasons;
};

} // namespace fyrd
