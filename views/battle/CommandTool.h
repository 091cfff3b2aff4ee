#pragma once

#include "model/battle/LiveBattle.h"
#include "views/board/BoardView.h"

namespace fyrd {

class PlanBadge;

/// Gives orders on the board. Pointing at a spot or an enemy previews the order, and a click or a drop gives it.
class CommandTool : public Tool {
    Q_OBJECT

public:
    CommandTool(BoardView &view, LiveBattle &live);

    /// Picks the order for the selected unit. One that needs nothing pointed at is given at once.
    void pick(const OrderOffer &offer);
    /// The id of the order that is waiting for a spot or a target; or empty.
    const QString &picked() const { return m_order.id; }
    /// Forgets all that was under way, since the battle or the selection has changed.
    void reset();

    QString hint() const override;
    Qt::CursorShape cursorAt(const Pointer &) const override { return Qt::ArrowCursor; }
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer &) override {} // The first click may have been an order, and passed the go on.
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool key(int key) override;
    bool cancel() override;
    void paintBelow(const Canvas &canvas) const override;
    void paint(const Canvas &canvas) const override;

signals:
    void pickChanged();
    void refused(const QString &reason);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const Table::Body *actor() const;
    bool isPlacing() const;
    bool isNearReach(QPointF spot) const;
    /// Works out the plans for the pointer's place.
    void aim();

    /// Returns whether there was a plan that could be carried out.
    bool carryOut();

    BoardView &m_view;
    LiveBattle &m_live;
    PlanBadge *m_badge;
    OrderOffer m_order;
    Intent m_intent; ///< What has been settled so far, apart from what the pointer is on.
    QList<QPolygonF> m_reach;
    QList<Plan> m_plans;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_pressedAt;
    QPointF m_grip; ///< The offset from the pointer to the centre of the dragged unit.
    bool m_isDragging = false;
};

} // namespace fyrd
