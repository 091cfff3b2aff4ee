#include "model/battle/report/DebriefPrint.h"

#include "model/base/Tr.h"
#include "model/output/drawing/Canvas.h"
#include "model/output/drawing/Colours.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace fyrd {

namespace {

/// The plot on screen is QCustomPlot's, which needs a widget. A line on paper doesn't.
Slice plotOf(const Debrief &debrief, double width)
{
    const QRectF area(11 * mm, 3 * mm, width - 13 * mm, 48 * mm);
    return {area.bottom() + 7 * mm,
            [area, chart = debrief.chart(), turning = debrief.turningPoint() + 1](QPainter &painter) {
                const PainterSaver saver(painter);
                const Canvas canvas(painter, 0.24 * mm, Ink::Print, printFont(Face::Sans, 8));
                const double first = chart.positions.first();
                const double span = chart.positions.last() - first;
                const auto at = [&](double turn, double chance) {
                    return QPointF(area.left() + area.width() * (turn - first) / span,
                                   area.bottom() - area.height() * chance);
                };
                for (const int percent : {0, 25, 50, 75, 100}) {
                    canvas.stroke({{at(first, percent / 100.0), at(first + span, percent / 100.0)}},
                                  canvas.pen(percent == 50 ? Qt::darkGray : Qt::lightGray, 0.6));
                    canvas.write(at(first, percent / 100.0) - QPointF(6 * mm, 0), Tr::tr("%1%").arg(percent), {});
                }
                const int end = qCeil(first + span);
                const int step = 1 + int(span) / 30;
                for (int turn = int(first); turn < end; turn += step) {
                    canvas.stroke({{at(turn, 0), at(turn, 1)}}, canvas.pen(Qt::lightGray, 0.6));
                    canvas.write(at(turn + 0.5, 0) + QPointF(0, 3 * mm), QString::number(turn), {});
                }
                QPolygonF points;
                for (qsizetype i = 0; i < chart.positions.size(); ++i)
                    points << at(chart.positions[i], chart.series.first().values[i].value_or(0));
                QPainterPath line;
                line.addPolygon(points);
                canvas.draw(line, Qt::NoBrush, canvas.pen(colourOf(Role::Attacker), 2));
                QPainterPath ring;
                ring.addEllipse(points[turning], 1.4 * mm, 1.4 * mm);
                canvas.draw(ring, Qt::NoBrush, canvas.pen(Qt::black, 1.2));
            }};
}

} // namespace

void addDebrief(Flow &flow, const GameSystem &game, const ToldBattle &battle, const Scenario &shown,
                const Debrief &debrief)
{
    const Typesetter wide = flow.wide();
    QList<CellRow> rows{{Tr::tr("In points of winning chance"), Cell(Tr::tr("Luck in its own goes"), Qt::AlignRight),
                         Cell(Tr::tr("Lost by its orders"), Qt::AlignRight)}};
    for (const Role side : {Role::Attacker, Role::Defender})
        rows << CellRow{debrief.sideNames[side], Cell(formatPoints(debrief.luckOf(side)), Qt::AlignRight),
                        Cell(formatPoints(-debrief.costOf(side)), Qt::AlignRight)};
    flow.add(
        keptTogether(wide.heading(Tr::tr("Debrief")) + wide.paragraph(debrief.summary())
                     + wide.subheading(debrief.chart().title) + Galley{plotOf(debrief, wide.width)}
                     + wide.paragraph(Text::bold(Tr::tr("The turning point") + ". ") + debrief.describeTurningPoint())
                     + wide.grid(rows)));

    const Typesetter column = flow.column().sized(9);
    for (const Role side : {Role::Attacker, Role::Defender}) {
        Galley orders;
        for (const qsizetype place : debrief.costliestOf(side)) {
            const Debrief::Go &go = debrief.goes[place];
            TurnMap map(game, shown, battle.account);
            for (const ToldEvent &event : battle.account.events.first(go.firstEvent)) {
                if (event.unit.isEmpty() || shown.unit(event.unit))
                    map.follow(event);
            }
            map.takeStrokes();
            map.add(Debrief::strokesOf(go, map.scenarioNow()));
            orders += keptTogether(column.paragraph(Text::bold(Debrief::describeOrder(go)))
                                   + column.paragraph(Debrief::describeBetter(go))
                                   + Galley{map.takePicture({column.width, 80 * mm})});
        }
        if (!orders.isEmpty())
            flow.addColumns(orders,
                            wide.subheading(Tr::tr("The costliest orders of %1").arg(debrief.sideNames[side]))
                                + wide.note(Tr::tr(
                                    "The better order is drawn in green. A ring is a unit that stays where it is.")));
    }
}

} // namespace fyrd
