#include "TokenArt.h"

#include "Colours.h"
#include "LineArt.h"

namespace fyrd {

namespace {

QPainterPath facingMark(const Table::Body &body)
{
    const double front = -formationSize(body, body.type.base).height() / 2;
    QPainterPath mark;
    mark.addPolygon(
        QList<QPointF>{{-0.65, front - 0.12}, {0, front - 0.9}, {0.65, front - 0.12}, {-0.65, front - 0.12}});
    return placedAt(body.centre(), body.facing).map(mark);
}

void addEmblem(QPainterPath &emblems, const QRectF &base, const Table::Body &body)
{
    const double size = std::min(base.width(), base.height()) * 0.3;
    const QPointF middle = base.center();
    const double length = body.type.mounted ? base.height() * 0.34 : size;
    if (body.role == Role::Defender) {
        emblems.addEllipse(middle, size, length);
        return;
    }
    emblems.addPolygon(QList<QPointF>{middle + QPointF(0, -length), middle + QPointF(size, length),
                                      middle + QPointF(0, length * 0.4), middle + QPointF(-size, length)});
    emblems.closeSubpath();
}

// These draw in a circle of radius 1.

void addQuestionMark(QPainterPath &sign)
{
    QPainterPath hook({-0.3, -0.3});
    hook.cubicTo(-0.3, -0.72, 0.34, -0.72, 0.32, -0.3);
    hook.cubicTo(0.3, -0.04, 0, -0.06, 0, 0.24);
    QPainterPathStroker stroker;
    stroker.setWidth(0.2);
    stroker.setCurveThreshold(0.01);
    sign.addPath(stroker.createStroke(hook));
    sign.addEllipse({0, 0.58}, 0.13, 0.13);
}

void addCow(QPainterPath &sign)
{
    sign.addPolygon(QList<QPointF>{{-0.62, -0.26}, {0.2, -0.3},   {0.4, -0.36},  {0.36, -0.6},  {0.5, -0.4},
                                   {0.64, -0.58},  {0.62, -0.34}, {0.82, -0.06}, {0.7, 0.04},   {0.46, -0.04},
                                   {0.34, 0.18},   {0.34, 0.58},  {0.2, 0.58},   {0.16, 0.24},  {-0.32, 0.24},
                                   {-0.42, 0.58},  {-0.58, 0.58}, {-0.6, 0.1},   {-0.64, -0.1}, {-0.7, 0.26},
                                   {-0.78, 0.24},  {-0.72, -0.18}});
    sign.closeSubpath();
}

void addCart(QPainterPath &sign)
{
    sign.moveTo(-0.6, -0.26);
    sign.cubicTo(-0.5, -0.76, 0.3, -0.76, 0.4, -0.26);
    sign.closeSubpath();
    sign.addPolygon(QList<QPointF>{{-0.72, -0.18}, {0.52, -0.18}, {0.48, 0}, {0.86, 0}, {0.86, 0.12}, {-0.64, 0.12}});
    sign.closeSubpath();
    for (const double x : {-0.38, 0.22}) {
        sign.addEllipse({x, 0.42}, 0.25, 0.25);
        sign.addEllipse({x, 0.42}, 0.1, 0.1);
    }
    sign.setFillRule(Qt::OddEvenFill);
}

void addCaptive(QPainterPath &sign)
{
    sign.addEllipse({0, -0.48}, 0.22, 0.22);
    sign.addRoundedRect(QRectF(-0.36, -0.2, 0.72, 0.24), 0.1, 0.1);
    // The gaps are the ropes.
    sign.addRect(-0.42, 0.12, 0.84, 0.14);
    sign.addRect(-0.3, 0.34, 0.6, 0.36);
}

void addChest(QPainterPath &sign)
{
    sign.moveTo(-0.6, -0.1);
    sign.cubicTo(-0.6, -0.66, 0.6, -0.66, 0.6, -0.1);
    sign.closeSubpath();
    sign.addPolygon(QList<QPointF>{
        {-0.6, 0}, {-0.16, 0}, {-0.16, 0.26}, {0.16, 0.26}, {0.16, 0}, {0.6, 0}, {0.6, 0.5}, {-0.6, 0.5}});
    sign.closeSubpath();
    sign.addRect(-0.08, -0.1, 0.16, 0.28);
}

} // namespace

void paintStar(const Canvas &canvas, QPointF centre, double radius, bool filled)
{
    QPolygonF points;
    for (int i = 0; i <= 10; ++i)
        points << placedAt(centre, 36 * i).map(QPointF(0, i % 2 == 0 ? -radius : -0.45 * radius));
    QPainterPath star;
    star.addPolygon(points);
    const QColor gold = canvas.ink() == Ink::Saving ? QColor(0x606060) : QColor(0xffcf33);
    canvas.draw(star, filled ? gold : QColor(Qt::white), canvas.pen({0x3b2f0b}, 0.8));
}

void paintUnit(const Canvas &canvas, const Table::Body &body)
{
    const QSizeF base = body.type.base;
    const QRectF formation = centredRect(formationSize(body, base));
    const QTransform place = placedAt(body.centre(), body.facing);
    const QColor colour = colourOf(body.role, body.commandIndex);
    const bool attacks = body.role == Role::Attacker;

    QPainterPath bases;
    QPainterPath emblems;
    for (int model = 0; model < body.models; ++model) {
        const int rank = model / body.front;
        const int inRank = std::min(body.front, body.models - rank * body.front);
        const QRectF rect({(model % body.front - inRank / 2.0) * base.width(), formation.top() + rank * base.height()},
                          base);
        if (body.type.roundBases)
            bases.addEllipse(rect);
        else
            bases.addRect(rect);
        addEmblem(emblems, rect, body);
    }
    const bool dark = attacks && canvas.ink() != Ink::Saving;
    const QColor solid = canvas.ink() == Ink::Saving ? QColor(0x404040) : colour;
    canvas.draw(body.ground.path(), QColor(255, 255, 255, 90), canvas.pen(colour, 0.7, Qt::DotLine));
    canvas.draw(place.map(bases),
                dark ? colour
                     : canvas.wash(body.commandIndex == 0 ? QColor(0xe4f0fa) : QColor::fromHsv(colour.hue(), 40, 250)),
                canvas.pen(colour.darker(170), 0.9));
    canvas.draw(place.map(emblems), dark ? QColor(0xffe9d6) : solid);
    canvas.draw(facingMark(body), solid);

    for (int i = 0; i < std::min<qsizetype>(body.heroes.size(), 4); ++i) {
        const QPointF corner(i % 2 == 0 ? formation.left() : formation.right(),
                             i < 2 ? formation.top() : formation.bottom());
        const bool leads = body.heroes[i].kind == body.leaderKind;
        paintStar(canvas, place.map(corner), leads ? 1.0 : 0.75, leads);
    }
}

void paintUnitOutline(const Canvas &canvas, const Table::Body &body)
{
    const QPen pen = canvas.pen(colourOf(body.role, body.commandIndex), 1.2,
                                body.role == Role::Attacker ? Qt::DashLine : Qt::DotLine);
    canvas.draw(body.ground.path(), Qt::NoBrush, pen);
    canvas.draw(facingMark(body), Qt::NoBrush, pen);
}

void paintMarker(const Canvas &canvas, const Marker &marker, MarkerLook look)
{
    if (look == MarkerLook::Text)
        return;
    if (!marker.line.isEmpty())
        return paintBroadArrow(canvas, lineOf(marker),
                               marker.knownTo  ? colourOf(*marker.knownTo)
                               : marker.secret ? neutralZoneColour
                                               : QColor(0x5a5540));
    const double radius = MarkerKind::sizeOf(look) / 2;
    const QTransform place = placedAt(marker.position, 0).scale(radius, radius);
    QPainterPath disc;
    if (look == MarkerLook::Card)
        disc.addRoundedRect(-0.72, -1, 1.44, 2, 0.15, 0.15);
    else
        disc.addEllipse({0, 0}, 1, 1);
    QPainterPath sign;
    sign.setFillRule(Qt::WindingFill);
    switch (look) {
    case MarkerLook::Cross:
        sign.addRect(-0.14, -0.68, 0.28, 1.36);
        sign.addRect(-0.5, -0.34, 1, 0.28);
        break;
    case MarkerLook::Figure:
        sign.addEllipse({0, -0.36}, 0.27, 0.27);
        sign.moveTo(-0.48, 0.6);
        sign.cubicTo(-0.45, -0.25, 0.45, -0.25, 0.48, 0.6);
        break;
    case MarkerLook::Flag:
        sign.addRect(-0.36, -0.65, 0.15, 1.3);
        sign.addPolygon(QList<QPointF>{{-0.25, -0.65}, {0.6, -0.3}, {-0.25, 0.05}});
        break;
    case MarkerLook::Query:
        sign.addPolygon(QList<QPointF>{{-0.2, -0.68}, {0.2, -0.68}, {0.09, 0.22}, {-0.09, 0.22}});
        sign.addEllipse({0, 0.52}, 0.16, 0.16);
        break;
    case MarkerLook::Arrow: sign.addPolygon(QList<QPointF>{{-0.45, 0.5}, {0, -0.65}, {0.45, 0.5}, {0, 0.2}}); break;
    case MarkerLook::Cattle: addCow(sign); break;
    case MarkerLook::Cart: addCart(sign); break;
    case MarkerLook::Captive: addCaptive(sign); break;
    case MarkerLook::Chest: addChest(sign); break;
    case MarkerLook::Blind: addQuestionMark(sign); break;
    case MarkerLook::Card: sign.addPolygon(QList<QPointF>{{0, -0.7}, {0.45, 0}, {0, 0.7}, {-0.45, 0}}); break;
    case MarkerLook::Pin:
    case MarkerLook::Text: sign.addEllipse({0, -0.46}, 0.16, 0.16); sign.addRect(-0.13, -0.16, 0.26, 0.76);
    }
    const bool hidesEnemy = look == MarkerLook::Blind || look == MarkerLook::Card;
    const QColor ink(0x3b2f4b);
    const QColor paper(0xfffaf0);
    const QColor face = look == MarkerLook::Cross || look == MarkerLook::Chest ? QColor(0xffd95a) : paper;
    canvas.draw(place.map(disc), hidesEnemy ? ink : canvas.wash(face),
                canvas.pen(hidesEnemy ? paper : ink, 1.4, marker.secret ? Qt::DotLine : Qt::SolidLine));
    canvas.draw(place.map(sign), hidesEnemy ? paper : ink);
}

} // namespace fyrd
