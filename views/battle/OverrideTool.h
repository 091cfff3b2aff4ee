#pragma once

#include "model/battle/LiveBattle.h"
#include "views/board/BoardView.h"

namespace fyrd {

/// Puts a unit or a token wherever the players say it is.
class OverrideTool : public Tool {
    Q_OBJECT

public:
    OverrideTool(BoardView &view, LiveBattle &live);

    QString hint() const override;
    Qt::CursorShape cursorAt(const Pointer &) const override { return Qt::OpenHandCursor; }
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool key(int key) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

    /// Applies the amendment, or says why it can't.
    void amend(const Amendment &amendment);

signals:
    void refused(const QString &reason);

private:
    BoardView &m_view;
    LiveBattle &m_live;
    std::optional<QPointF> m_pressedAt;
    QPointF m_centre; ///< The centre of the item that was pressed.
    std::optional<Amendment> m_dragged;
};

} // namespace fyrd
