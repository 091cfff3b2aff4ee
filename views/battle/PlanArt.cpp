#include "PlanArt.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/battle/report/TurnMap.h"
#include "model/output/drawing/Colours.h"
#include "views/board/Overlays.h"

#include <QPainterPath>

namespace fyrd {

void paintGhost(const Canvas &canvas, const QPolygonF &outline, Role side)
{
    if (outline.isEmpty())
        return;
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    canvas.draw(path, QColor(255, 255, 255, 150), canvas.pen(colourOf(side), 1.4, Qt::DashLine));
    canvas.stroke({{outline[0], outline[1]}}, canvas.pen(colourOf(side), 3));
}

QPointF calloutPlace(const Table &table, const QLineF &arrow, double dot)
{
    const QSizeF size = QSizeF(52, 18) * dot;
    const QLineF across = arrow.normalVector().unitVector();
    const QPointF aside = (across.p2() - across.p1()) * (14 + 18 * std::abs(across.dx())) * dot;
    for (const int steps : {1, -1, 2, -2, 3, -3}) {
        const QPointF place = arrow.center() + steps * aside;
        const QRectF plate = centredRect(size, place);
        const auto isCovered = [&](const Table::Body &body) { return body.ground.path().intersects(plate); };
        if (table.scenario.board.rect().contains(place) && std::ranges::none_of(table.bodies, isCovered))
            return place;
    }
    return arrow.center() + aside;
}

void paintPlan(const Canvas &canvas, const Table &table, const Plan &plan, Role side, LengthUnit unit)
{
    using Stroke = TurnMap::Stroke;
    for (const Plan::Threat &threat : plan.threats.value_or(QList<Plan::Threat>()))
        Stroke{threat.isCharge ? Stroke::Kind::Charge : Stroke::Kind::Shot,
               opposite(side),
               {threat.line.pointAt(0.15), threat.line.pointAt(0.8)}}
            .paint(canvas);
    paintGhost(canvas, plan.outline, side);
    if (plan.shot)
        Stroke{Stroke::Kind::Shot, side, *plan.shot}.paint(canvas);
    if (!plan.path || plan.path->length() <= tolerance)
        return;
    Stroke{plan.isCharge ? Stroke::Kind::Charge : Stroke::Kind::Move, side, *plan.path}.paint(canvas);
    writeCallout(canvas, calloutPlace(table, *plan.path, canvas.dot()), formatDistance(plan.path->length(), unit),
                 colourOf(side));
}

void paintThreats(const Canvas &canvas, const ThreatenedGround &ground, const QRectF &board)
{
    const PainterSaver saver(canvas.painter());
    canvas.painter().setClipRect(board);
    // The key begins clear of the name of a deployment zone, which runs up the west edge.
    QPointF key = board.topLeft() + QPointF(24, 12) * canvas.dot();
    const auto shade = [&](const QList<QPolygonF> &outlines, QColor colour, int alpha, Qt::PenStyle style,
                           const QString &meaning) {
        if (outlines.isEmpty())
            return;
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const QPolygonF &outline : outlines) {
            path.addPolygon(outline);
            path.closeSubpath();
        }
        canvas.draw(path, Qt::NoBrush, canvas.pen(colour, 0.7, style));
        writeCallout(canvas, key + QPointF(canvas.measure(meaning, {.bold = true}).width() / 2, 0), meaning, colour);
        key.ry() += 20 * canvas.dot();
        colour.setAlpha(alpha);
        canvas.draw(path, colour);
    };
    shade(ground.byShots, QColor(0x5a3fa0), 40, Qt::DashLine, Tr::tr("Enemy shots"));
    shade(ground.byCharges, QColor(0xc01818), 70, Qt::SolidLine, Tr::tr("Enemy charges"));
}

} // namespace fyrd
