#include "PlanArt.h"

#include "model/base/Numbers.h"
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
    paintGhost(canvas, plan.outline, side);
    if (plan.shot)
        Stroke{Stroke::Kind::Shot, side, *plan.shot}.paint(canvas);
    if (!plan.path || plan.path->length() <= tolerance)
        return;
    Stroke{plan.isCharge ? Stroke::Kind::Charge : Stroke::Kind::Move, side, *plan.path}.paint(canvas);
    writeCallout(canvas, calloutPlace(table, *plan.path, canvas.dot()), formatDistance(plan.path->length(), unit),
                 colourOf(side));
}

QString describePlans(const QList<Plan> &plans)
{
    QStringList parts;
    for (const Plan &plan : plans) {
        QStringList lines{"<b>" + plan.name.toHtmlEscaped() + "</b>"};
        if (plan.refusal)
            lines.first() += u' ' + plan.refusal->reason.toHtmlEscaped();
        for (const Plan::Chance &chance : plan.odds)
            lines << chance.of.toHtmlEscaped() + ": <b>" + formatChance(chance.chance).toHtmlEscaped() + "</b>";
        if (!plan.caveat.isEmpty())
            lines << "<i>" + plan.caveat.toHtmlEscaped() + "</i>";
        parts << lines.join("<br>");
    }
    return parts.join("<hr>");
}

} // namespace fyrd
