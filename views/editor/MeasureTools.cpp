#include "MeasureTools.h"

#include "model/base/Abridged.h"
#include "model/scenario/Geometry.h"
#include "views/board/Overlays.h"

namespace fyrd {

void LineTool::press(const Pointer &pointer)
{
    if (!std::exchange(m_following, true))
        m_line = QLineF(pointer.at, pointer.at);
}

void LineTool::move(const Pointer &pointer)
{
    if (m_following)
        m_line->setP2(pointer.at);
}

void LineTool::release(const Pointer &pointer)
{
    move(pointer);
    m_following = m_following && m_line->length() < pointer.reach;
}

bool LineTool::cancel()
{
    m_following = false;
    return std::exchange(m_line, std::nullopt).has_value();
}

QString RulerTool::hint() const
{
    return tr("Drag to measure. From or to a unit, the ruler runs to its nearest edge.");
}

std::optional<QLineF> RulerTool::measured() const
{
    if (!line())
        return std::nullopt;
    const Table::Body *from = document().table().bodyAt(line()->p1());
    const Table::Body *to = document().table().bodyAt(line()->p2());
    if (from == to)
        return line();
    const auto groundOf = [](const Table::Body *body, QPointF point) {
        return body ? body->ground : Footprint(cornersOf(centredRect(QSizeF(tolerance, tolerance), point)));
    };
    return groundOf(from, line()->p1()).gapTo(groundOf(to, line()->p2()));
}

void RulerTool::paint(const Canvas &canvas) const
{
    const std::optional<QLineF> span = measured();
    if (!span)
        return;
    const QLineF stop = QLineF::fromPolar(6 * canvas.dot(), span->angle() + 90);
    const QList<QLineF> lines{
        *span, {span->p1() - stop.p2(), span->p1() + stop.p2()}, {span->p2() - stop.p2(), span->p2() + stop.p2()}};
    strokeOnWhite(canvas, lines, canvas.pen(Qt::black, 1.6));
    writeCallout(canvas, span->center() - QPointF(0, 16 * canvas.dot()),
                 formatDistance(span->length(), document().displayUnit()), Qt::black);
}

QString SightTool::hint() const
{
    return tr("Drag from a unit or a spot to another, to see what blocks the view.");
}

std::optional<Sight> SightTool::sight() const
{
    if (!line())
        return std::nullopt;
    const ReachRules *rules = document().game().reachRules();
    return rules ? rules->sight(document().table(), line()->p1(), line()->p2())
                 : sightPastTerrain(document().table(), line()->p1(), line()->p2());
}

void SightTool::paint(const Canvas &canvas) const
{
    const std::optional<Sight> seen = sight();
    if (!seen)
        return;
    const Table &table = document().table();
    const bool clear = seen->blockers.isEmpty();
    const QColor colour = clear ? QColor(0x0b6b48) : QColor(0xb01818);
    for (const ItemId &id : seen->blockers)
        canvas.draw(table.groundOf(id).path(), QColor(200, 20, 20, 70), canvas.pen(colour, 2.5));
    strokeOnWhite(canvas, {seen->line}, canvas.pen(colour, 2, clear ? Qt::SolidLine : Qt::DashLine));
    writeCallout(canvas, line()->p2() - QPointF(0, 28 * canvas.dot()),
                 clear ? tr("In sight") : tr("Blocked by %1").arg(abridged(table.titlesOf(seen->blockers), 120)),
                 colour);
}

} // namespace fyrd
