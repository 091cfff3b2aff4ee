#pragma once

#include "model/battle/LiveBattle.h"
#include "model/table/Table.h"
#include "views/board/Tool.h"

namespace fyrd {

class BoardView;
class PlanBadge;

/// Points any unit at any enemy, and gives no order. The odds are the referee's, in a counted battle too.
class WhatIfTool : public Tool {
    Q_OBJECT

public:
    WhatIfTool(BoardView &view, const LiveBattle &live);

    QString hint() const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

signals:
    void oddsRequested(const fyrd::Request &request);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const Table::Body *actor() const;

    BoardView &m_view;
    const LiveBattle &m_live;
    PlanBadge *m_badge;
    ItemId m_target;
    QList<Plan> m_plans; ///< The likeliest first.
};

} // namespace fyrd
