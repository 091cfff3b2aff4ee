#include "OverrideTool.h"

#include "PlanArt.h"
#include "model/scenario/Shapes.h"

namespace fyrd {

OverrideTool::OverrideTool(BoardView &view, LiveBattle &live)
    : Tool(&view)
    , m_view(view)
    , m_live(live)
{
}

QString OverrideTool::hint() const
{
    return tr("Drag a unit or a token anywhere; with Shift, a unit turns. To bring on a reserve, choose it and click "
              "the ground.");
}

void OverrideTool::amend(const Amendment &amendment)
{
    if (const Result<> taken = m_live.answer(amendment); !taken)
        emit refused(taken.error());
}

void OverrideTool::press(const Pointer &pointer)
{
    TableModel &model = m_view.model();
    const Table::Body *body = model.table().bodyAt(pointer.at);
    const auto marker = std::ranges::find_if(model.scenario().markers, [&](const Marker &each) {
        return distance(each.position, pointer.at) < Table::markerSize / 2 + pointer.reach;
    });
    if (body || marker != model.scenario().markers.end()) {
        m_centre = body ? body->centre() : marker->position;
        m_pressedAt = pointer.at;
        model.select({body ? body->id : marker->id});
    } else if (const Unit *away = model.scenario().unit(model.selection().value(0)); away && !away->isDeployed()) {
        amend({away->id, pointer.at, facingFrom(model.scenario().forceOf(away->id)->edge)});
    } else {
        model.select({});
    }
}

void OverrideTool::move(const Pointer &pointer)
{
    if (!m_pressedAt || (!m_dragged && distance(*m_pressedAt, pointer.at) < pointer.reach))
        return;
    m_dragged = Amendment{m_view.model().selection().value(0)};
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_dragged->facing = bearing(m_centre, pointer.at);
    else
        m_dragged->centre = m_centre + pointer.at - *m_pressedAt;
}

void OverrideTool::release(const Pointer &pointer)
{
    move(pointer);
    m_pressedAt.reset();
    if (const std::optional<Amendment> dragged = std::exchange(m_dragged, {}))
        amend(*dragged);
}

bool OverrideTool::key(int key)
{
    constexpr double step = 0.5;
    const QList<ItemId> &selection = m_view.model().selection();
    if (key < Qt::Key_Left || key > Qt::Key_Down || selection.isEmpty())
        return false;
    constexpr std::array<QPointF, 4> ways{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}; // In the order of the keys' codes.
    if (const Table::Body *body = findById(m_view.model().table().bodies, selection.first()))
        amend({body->id, body->centre() + step * ways.at(key - Qt::Key_Left)});
    return true;
}

bool OverrideTool::cancel()
{
    m_dragged.reset();
    return std::exchange(m_pressedAt, {}).has_value();
}

void OverrideTool::paint(const Canvas &canvas) const
{
    if (!m_dragged)
        return;
    const QPointF centre = m_dragged->centre.value_or(m_centre);
    const Table::Body *body = findById(m_view.model().table().bodies, m_dragged->item);
    const QRectF shape
        = centredRect(body ? formationSize(*body, body->type.base) : QSizeF(Table::markerSize, Table::markerSize));
    const Plan plan{.outline
                    = placedAt(centre, m_dragged->facing.value_or(body ? body->facing : 0)).map(QPolygonF(shape)),
                    .path = QLineF(m_centre, centre)};
    paintPlan(canvas, m_view.model().table(), plan, body ? body->role : Role::Defender, m_view.model().displayUnit());
}

} // namespace fyrd
