#include "CommandTool.h"

#include "PlanArt.h"
#include "PlanBadge.h"
#include "model/battle/report/TurnMap.h"
#include "model/output/drawing/Colours.h"

#include <QPainterPath>

namespace fyrd {

using Needs = OrderOffer::Needs;

CommandTool::CommandTool(BoardView &view, LiveBattle &live)
    : Tool(&view)
    , m_view(view)
    , m_live(live)
    , m_badge(new PlanBadge(view))
{
    view.installEventFilter(this);
}

const Table::Body *CommandTool::actor() const
{
    return findById(m_view.model().table().bodies, m_view.model().selection().value(0));
}

bool CommandTool::isPlacing() const
{
    return m_live.now().question().kind == Question::Kind::Place && !m_live.isCommandersGo();
}

bool CommandTool::isNearReach(QPointF spot) const
{
    constexpr double leeway = 2;
    return std::ranges::any_of(m_reach, [spot](const QPolygonF &ring) {
        return ring.containsPoint(spot, Qt::OddEvenFill)
               || std::ranges::any_of(ring, [spot](QPointF edge) { return distance(edge, spot) < leeway; });
    });
}

void CommandTool::pick(const OrderOffer &offer)
{
    const bool wasPicked = m_order.id == offer.id;
    reset();
    if (offer.needs == Needs::Nothing) {
        m_plans = m_live.now().plansFor({m_intent.unit, offer.id});
        carryOut();
    } else if (!wasPicked) {
        m_order = offer;
        m_intent.order = offer.id;
        m_reach = m_live.now().reachOf(m_intent.unit, offer.id);
        emit pickChanged();
    }
    m_view.setFocus();
}

void CommandTool::reset()
{
    m_order = {};
    m_intent = {m_view.model().selection().value(0)};
    m_reach = m_live.isCommandersGo() ? QList<QPolygonF>() : m_live.now().reachOf(m_intent.unit, {});
    m_plans.clear();
    m_pressedAt.reset();
    m_isDragging = false;
    m_badge->hide();
    m_view.update();
    emit pickChanged();
}

QString CommandTool::hint() const
{
    switch (m_order.needs) {
    case Needs::Nothing: break;
    case Needs::Ground: return tr("Click where it is to go.");
    case Needs::Facing: return tr("Click the way that it is to face. The number keys set its front.");
    case Needs::Enemy:
        return m_order.supporters.isEmpty() ? tr("Click the enemy.")
                                            : tr("Click the enemy. Click a friend first to leave it out of the shot.");
    case Needs::GroundAndEnemy:
        return tr("Click where it is to go. Click an enemy first, unless it is to shoot at the nearest.");
    }
    return {};
}

void CommandTool::aim()
{
    m_plans.clear();
    Intent intent = m_intent;
    if (m_pointer && isPlacing()) {
        m_plans = m_live.now().plansFor({.spot = m_pointer});
    } else if (m_pointer && actor()) {
        const Table::Body *body = m_view.model().table().bodyAt(*m_pointer);
        const bool isOnEnemy = body && body->role != actor()->role;
        const bool isFree = m_order.id.isEmpty();
        if (isOnEnemy && (isFree || m_order.needs == Needs::Enemy))
            intent.target = body->id;
        const bool meansGround = isFree ? !body && isNearReach(*m_pointer) : m_order.needs != Needs::Enemy;
        if ((m_isDragging && body != actor()) || meansGround)
            intent.spot = *m_pointer + (m_isDragging ? m_grip : QPointF());
        if (intent.spot || (isOnEnemy && !intent.target.isEmpty()))
            m_plans = m_live.now().plansFor(intent);
    }
    m_badge->showPlans(m_plans, actor() ? actor()->centre() : QPointF(), m_pointer.value_or(QPointF()));
    m_view.update();
}

bool CommandTool::carryOut()
{
    if (m_plans.isEmpty() || m_plans.first().refusal)
        return false;
    const Reply reply = m_plans.first().reply;
    return m_live.answer(reply).has_value();
}

void CommandTool::press(const Pointer &pointer)
{
    m_pointer = pointer.at;
    const Table::Body *body = m_view.model().table().bodyAt(pointer.at);
    if (body && m_order.supporters.contains(body->id)) {
        if (!m_intent.leftOut.removeOne(body->id))
            m_intent.leftOut << body->id;
        return;
    }
    if (body && m_order.needs == Needs::GroundAndEnemy && body->role != actor()->role) {
        m_intent.target = body->id;
        aim();
        return;
    }
    if (!body || body != actor() || isPlacing()) {
        aim();
        // On a commander's go, it takes a drag or an order's button to overrule him.
        if ((!m_live.isCommandersGo() || !m_order.id.isEmpty()) && carryOut())
            return;
        if (!m_order.id.isEmpty() && !m_plans.isEmpty()) {
            emit refused(m_plans.first().refusal.value_or(Refusal()).reason);
            return;
        }
    }
    m_grip = body ? body->centre() - pointer.at : QPointF();
    m_view.model().select(body ? QList{body->id} : QList<ItemId>());
    if (actor())
        m_pressedAt = pointer.at;
    aim();
}

void CommandTool::move(const Pointer &pointer)
{
    m_pointer = pointer.at;
    m_isDragging = m_pressedAt && (m_isDragging || distance(*m_pressedAt, pointer.at) > pointer.reach);
    aim();
}

void CommandTool::release(const Pointer &pointer)
{
    if (m_pressedAt)
        move(pointer);
    m_pressedAt.reset();
    if (!std::exchange(m_isDragging, false) || carryOut())
        return;
    if (!m_plans.isEmpty())
        emit refused(m_plans.first().refusal.value_or(Refusal()).reason);
    aim();
}

bool CommandTool::key(int key)
{
    if (m_order.needs == Needs::Facing && key >= Qt::Key_1 && key <= Qt::Key_9) {
        m_intent.front = key - Qt::Key_0;
        aim();
        return true;
    }
    // The arrows would nudge the unit, which only an order may move.
    return key >= Qt::Key_Left && key <= Qt::Key_Down && !m_view.model().selection().isEmpty();
}

bool CommandTool::cancel()
{
    if (m_order.id.isEmpty() && !m_isDragging && m_view.tool() == this)
        m_view.model().select({});
    reset();
    return true;
}

bool CommandTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave && !m_isDragging) {
        m_pointer.reset();
        aim();
    }
    return event->type() == QEvent::ToolTip && m_badge->isVisible();
}

void CommandTool::paintBelow(const Canvas &canvas) const
{
    const Table &table = m_view.model().table();
    const Question &question = m_live.now().question();
    for (const QPolygonF &ring : m_reach) {
        QPainterPath path;
        path.addPolygon(ring);
        path.closeSubpath();
        canvas.draw(path, QColor(255, 255, 255, 60),
                    canvas.pen({0x2f6f2f}, 1.2, &ring == &m_reach.last() ? Qt::SolidLine : Qt::DashLine));
    }
    if (isPlacing()) {
        QColor shade = colourOf(question.side);
        shade.setAlpha(110);
        for (const QPointF spot : question.spots)
            canvas.painter().fillRect(centredRect(QSizeF(4, 4) * canvas.dot(), spot), shade);
    }
    for (const Table::Body &body : table.bodies) {
        const bool isAsked = question.unit.isEmpty() ? question.kind == Question::Kind::Order
                                                           && body.role == question.side && !body.state.activated
                                                     : body.id == question.unit;
        const bool joinsIn = body.id == m_intent.target
                             || (m_order.supporters.contains(body.id) && !m_intent.leftOut.contains(body.id));
        if (!isAsked && !joinsIn)
            continue;
        const QPainterPath ring = body.ground.grown(5 * canvas.dot()).path();
        canvas.draw(ring, Qt::NoBrush, canvas.pen(Qt::white, 5));
        canvas.draw(ring, Qt::NoBrush, canvas.pen(joinsIn ? QColor(0x7a1060) : QColor(0xe0a000), 2.6));
    }
}

void CommandTool::paint(const Canvas &canvas) const
{
    const Question &question = m_live.now().question();
    const Table &table = m_view.model().table();
    const LengthUnit unit = m_view.model().displayUnit();
    if (question.threat && m_plans.isEmpty())
        paintPlan(canvas, table, {.path = question.threat, .isCharge = true}, opposite(question.side), unit);
    else if (!m_plans.isEmpty() || m_live.proposal())
        paintPlan(canvas, table, m_plans.isEmpty() ? *m_live.proposal() : m_plans.first(),
                  !m_plans.isEmpty() && actor() && !isPlacing() ? actor()->role : question.side, unit);
}

} // namespace fyrd
