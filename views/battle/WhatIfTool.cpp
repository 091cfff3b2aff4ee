#include "views/battle/WhatIfTool.h"

#include "PlanArt.h"
#include "PlanBadge.h"
#include "views/board/BoardView.h"

#include <QEvent>

namespace fyrd {

WhatIfTool::WhatIfTool(BoardView &view, const LiveBattle &live)
    : Tool(&view)
    , m_view(view)
    , m_live(live)
    , m_badge(new PlanBadge(view))
{
    view.installEventFilter(this);
    connect(&view.model(), &TableModel::changed, this, &WhatIfTool::cancel);
    connect(&view.model(), &TableModel::selectionChanged, this, &WhatIfTool::cancel);
}

QString WhatIfTool::hint() const
{
    return tr("Click any unit, then point at any enemy. Click bare ground to choose again. No order is given.");
}

const Table::Body *WhatIfTool::actor() const
{
    return findById(m_view.model().table().bodies, m_view.model().selection().value(0));
}

void WhatIfTool::move(const Pointer &pointer)
{
    const Table::Body *body = m_view.model().table().bodyAt(pointer.at);
    if (!body || !actor() || body->role == actor()->role) {
        cancel();
    } else if (std::exchange(m_target, body->id) != body->id) {
        m_plans = m_live.now().whatIf(actor()->id, m_target);
        std::ranges::stable_partition(m_plans, [](const Plan &plan) { return !plan.refusal; });
        m_badge->showPlans(m_plans, actor()->centre(), body->centre(),
                           m_plans.size() > 1
                               ? tr("Click for the full odds of the first, or Shift+click for the second.")
                               : tr("Click for the full odds."));
    }
}

void WhatIfTool::press(const Pointer &pointer)
{
    move(pointer);
    if (m_plans.isEmpty()) {
        const Table::Body *body = m_view.model().table().bodyAt(pointer.at);
        m_view.model().select(body ? QList{body->id} : QList<ItemId>());
    } else if (const std::optional<Request> request
               = (pointer.modifiers.testFlag(Qt::ShiftModifier) ? m_plans.last() : m_plans.first()).request) {
        emit oddsRequested(*request);
    }
}

bool WhatIfTool::cancel()
{
    m_plans.clear();
    m_badge->hide();
    return !std::exchange(m_target, {}).isEmpty();
}

bool WhatIfTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave && cancel())
        m_view.update();
    return event->type() == QEvent::ToolTip && m_badge->isVisible();
}

void WhatIfTool::paint(const Canvas &canvas) const
{
    if (!m_plans.isEmpty() && actor())
        paintPlan(canvas, m_view.model().table(), m_plans.first(), actor()->role, m_view.model().displayUnit());
}

} // namespace fyrd
