#pragma once

#include "model/game/Referee.h"

#include <QLabel>

namespace fyrd {

class BoardView;

/// The odds of what is being pointed at, or why it can't be done, beside the pointer.
class PlanBadge : public QLabel {
    Q_OBJECT

public:
    explicit PlanBadge(BoardView &view);

    /// The badge hides if there is nothing to say. \a unit and \a pointer are places on the board.
    void showPlans(const QList<Plan> &plans, QPointF unit, QPointF pointer, const QString &footnote = {});

private:
    BoardView &m_view;
};

} // namespace fyrd
