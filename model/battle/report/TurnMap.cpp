#include "TurnMap.h"

#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/PlayRules.h"
#include "model/output/drawing/Colours.h"
#include "model/output/print/MapPlate.h"
#include "model/table/Box.h"
#include "model/table/Kinds.h"

#include <QPainterPath>

namespace fyrd {

namespace {

using Mark = TurnMap::Stroke::Kind;

/// The width of a fine line on paper.
constexpr double strokeDot = 0.24 * mm;

QColor inkOf(const TurnMap::Stroke &stroke)
{
    return stroke.isAdvice ? adviceColour : colourOf(stroke.side);
}

QPainterPath arrowHead(const Ray &ray, double size)
{
    const QPointF tip = ray.at(ray.length);
    const QPointF base = tip - size * ray.direction;
    const QPointF across = 0.42 * size * QPointF(-ray.direction.y(), ray.direction.x());
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, base + across, base - across, tip}));
    return head;
}

void paintArrow(const Canvas &canvas, const TurnMap::Stroke &stroke)
{
    const double dots = stroke.kind == Mark::Charge ? 3.4 : stroke.kind == Mark::Shot ? 1.2 : 1.7;
    const Qt::PenStyle style = stroke.kind == Mark::Shot     ? Qt::DotLine
                               : stroke.kind == Mark::Flight ? Qt::DashLine
                                                             : Qt::SolidLine;
    const Ray ray = Ray::between(stroke.line.p1(), stroke.line.p2());
    const double head = std::min(ray.length, (5 + 2 * dots) * canvas.dot());
    const QList<QLineF> shaft{{ray.from, ray.at(ray.length - 0.8 * head)}};
    const QColor colour = inkOf(stroke);
    // A pale edge keeps an arrow clear of the units and the woods under it.
    canvas.stroke(shaft, canvas.pen(QColor(255, 255, 255, 190), dots + 1.4));
    canvas.stroke(shaft, canvas.pen(colour, dots, style));
    canvas.draw(arrowHead(ray, head), stroke.kind == Mark::Shot ? QColor(Qt::white) : colour,
                canvas.pen(stroke.kind == Mark::Shot ? colour : Qt::white, 0.7));
}

/// Makes an arrow stop short of the units at its ends, whose tags are in their middles.
QLineF shortened(const QLineF &line, double atStart, double atEnd)
{
    const Ray ray = Ray::between(line.p1(), line.p2());
    const double share = std::min(1.0, 0.45 * ray.length / (atStart + atEnd));
    return {ray.at(share * atStart), ray.at(ray.length - share * atEnd)};
}

} // namespace

void TurnMap::Stroke::paint(const Canvas &canvas) const
{
    const QPointF at = line.p2();
    if (kind == Mark::Melee) {
        QPolygonF star;
        for (int point = 0; point <= 16; ++point)
            star << at + directionOf(point * 22.5) * (point % 2 ? 2.6 : 6) * canvas.dot();
        QPainterPath path;
        path.addPolygon(star);
        canvas.draw(path, QColor(0xff, 0xd8, 0x4d), canvas.pen(Qt::black, 0.6));
    } else if (kind == Mark::Stand) {
        QPainterPath ring;
        const double radius = isAdvice ? 5.2 : 4.4;
        ring.addEllipse(at, radius, radius);
        canvas.draw(ring, Qt::NoBrush, canvas.pen(Qt::white, 4));
        canvas.draw(ring, Qt::NoBrush, canvas.pen(inkOf(*this), 2.2));
    } else if (kind == Mark::Fall) {
        const double arm = 4.5 * canvas.dot();
        const QList<QLineF> saltire{{at - QPointF(arm, arm), at + QPointF(arm, arm)},
                                    {at - QPointF(arm, -arm), at + QPointF(arm, -arm)}};
        canvas.stroke(saltire, canvas.pen(Qt::white, 4));
        canvas.stroke(saltire, canvas.pen(colourOf(side), 2.4));
    } else {
        paintArrow(canvas, *this);
    }
}

std::function<void(const Canvas &)> TurnMap::painterOf(const QList<Stroke> &strokes)
{
    return [strokes](const Canvas &canvas) {
        for (const Stroke &stroke : strokes)
            stroke.paint(canvas);
    };
}

TurnMap::TurnMap(const GameSystem &game, const Scenario &scenario, const BattleAccount &account)
    : m_game(game)
    , m_scenario(scenario)
    , m_everyToken(account.tokens)
    , m_tokens(account.tokens)
{
    for (const ToldEvent &event : account.events)
        m_everyToken.insert(event.tokens);
    for (const UnitSnapshot &unit : account.start)
        m_units[unit.id] = unit;
}

void TurnMap::follow(const ToldEvent &event)
{
    constexpr double clearOfTag = 1.6;
    m_tokens = event.tokens;
    const UnitSnapshot before = m_units.value(event.unit);
    for (const UnitSnapshot &unit : event.units)
        m_units[unit.id] = unit;
    if (event.unit.isEmpty())
        return;
    const Role side = m_scenario.forceOf(event.unit)->role;
    const UnitSnapshot after = m_units[event.unit];
    const QLineF toTarget(after.centre, m_units.value(event.target).centre);

    if (event.kind == EventKind::Shot && !event.isReaction) {
        m_strokes << Stroke{Mark::Shot, side, shortened(toTarget, clearOfTag, clearOfTag)};
    } else if (event.kind == EventKind::Melee) {
        m_strokes << Stroke{Mark::Melee, side, {toTarget.center(), toTarget.center()}};
    } else if (event.how == MoveKind::Arrive || after.modelsAway > 0) {
        const QPointF border = nearestOnBorder(m_scenario.board.rect(), after.centre);
        if (before.models != after.models)
            m_strokes << Stroke{Mark::Move, side,
                                after.models > 0 ? shortened({border, after.centre}, 0, clearOfTag)
                                                 : QLineF(after.centre, border)};
    } else if (before.models > 0 && after.models == 0) {
        m_strokes << Stroke{Mark::Fall, side, {after.centre, after.centre}};
    } else if (event.how && event.how != MoveKind::Reform && event.how != MoveKind::Push
               && event.how != MoveKind::Follow) {
        const Mark kind = event.how == MoveKind::Charge                                   ? Mark::Charge
                          : event.how == MoveKind::Flee || event.how == MoveKind::Retreat ? Mark::Flight
                                                                                          : Mark::Move;
        m_strokes << Stroke{kind, side, shortened({before.centre, after.centre}, 0, clearOfTag)};
    }
}

Scenario TurnMap::scenarioNow() const
{
    Scenario now = m_scenario;
    for (Force &force : now.forces) {
        for (Unit &unit : force.units) {
            const UnitSnapshot snapshot = m_units[unit.id];
            unit.position = snapshot.centre;
            unit.facing = snapshot.facing;
            unit.front = snapshot.front;
            unit.state = {.lost = unit.models - snapshot.models};
            if (snapshot.shaken)
                unit.state.conditions.insert(Condition::shaken, UnitState::untilCleared);
            unit.arrives.reset();
        }
    }
    // A report has no key to the notes.
    now.markers.removeIf([this](const Marker &marker) {
        return m_everyToken.contains(marker.id) ? !m_tokens.contains(marker.id)
                                                : kindOf(m_game, marker).look == MarkerLook::Pin;
    });
    for (Marker &marker : now.markers) {
        marker.position = m_tokens.value(marker.id, marker.position);
        marker.carriedBy.clear();
    }
    return now;
}

Slice TurnMap::takePicture(QSizeF room)
{
    Table table(m_game, scenarioNow());
    table.fixTags(Table(m_game, m_scenario));
    table.regions.removeIf([named = m_scenario.referredIds()](const Zone &zone) { return !named.contains(zone.id); });
    table.setupZones.clear();
    const MapPlate plate(table, room, Ink::Print, {.labels = MapOptions::Labels::Tags, .unit = m_scenario.board.unit});
    const double scale = plate.board.width() / m_scenario.board.width;
    return {plate.size.height(), [plate, room, scale, strokes = takeStrokes()](QPainter &painter) {
                const PainterSaver saver(painter);
                painter.translate((room.width() - plate.size.width()) / 2, 0);
                plate.picture(painter);
                painter.translate(plate.board.topLeft());
                painter.scale(scale, scale);
                const Canvas canvas(painter, strokeDot / scale, Ink::Print, printFont(Face::Sans, 8));
                for (const Stroke &stroke : strokes)
                    stroke.paint(canvas);
            }};
}

QString TurnMap::legend() const
{
    const Table table(m_game, m_scenario);
    const QHash<ItemId, QString> tags = table.tags();
    QStringList entries;
    for (const Table::Piece &piece : table.pieces)
        entries << tags[piece.id] + QChar::Nbsp + abridged(piece.title().simplified(), 40);
    for (const Marker &marker : m_scenario.markers) {
        if (kindOf(m_game, marker).goesOnTable() && kindOf(m_game, marker).look != MarkerLook::Pin)
            entries << tags[marker.id] + QChar::Nbsp + abridged(table.titleOf(marker.id).simplified(), 40);
    }
    for (const Force &force : m_scenario.forces) {
        for (const Unit &unit : force.units)
            entries << tags[unit.id] + QChar::Nbsp + abridged(table.titleOf(unit.id).simplified(), 40);
    }
    constexpr qsizetype mostEntries = 48;
    return abridged(entries, mostEntries).join(" · ");
}

Slice TurnMap::key(double width)
{
    const QList<std::pair<Mark, QString>> meanings{{Mark::Move, Tr::tr("Move")},   {Mark::Charge, Tr::tr("Charge")},
                                                   {Mark::Shot, Tr::tr("Shot")},   {Mark::Flight, Tr::tr("Flight")},
                                                   {Mark::Melee, Tr::tr("Melee")}, {Mark::Fall, Tr::tr("Unit lost")}};
    return {9 * mm, [meanings, step = width / meanings.size()](QPainter &painter) {
                const PainterSaver saver(painter);
                const Canvas canvas(painter, strokeDot, Ink::Print, printFont(Face::Sans, 8));
                QPointF middle(step / 2, 2.5 * mm);
                for (const auto &[kind, meaning] : meanings) {
                    const QPointF half(kind == Mark::Melee || kind == Mark::Fall ? 0 : 6 * mm, 0);
                    Stroke{kind, Role::Defender, {middle - half, middle + half}}.paint(canvas);
                    canvas.write(middle + QPointF(0, 4 * mm), meaning, {});
                    middle.rx() += step;
                }
            }};
}

QList<TurnMap::Stroke> latestStrokes(const GameSystem &game, const ToldBattle &battle, qsizetype latest,
                                     const QList<QLineF> &melees)
{
    constexpr qsizetype mostEvents = 40;
    const QList<ToldEvent> &events = battle.account.events;
    TurnMap map(game, battle.opening, battle.account);
    for (qsizetype i = 0; i < events.size(); ++i) {
        map.follow(events[i]);
        if (i < events.size() - std::min(latest, mostEvents))
            map.takeStrokes();
    }
    QList<TurnMap::Stroke> strokes = map.takeStrokes();
    strokes.removeIf([](const TurnMap::Stroke &stroke) { return stroke.kind == Mark::Melee; });
    for (const QLineF &melee : melees)
        strokes << TurnMap::Stroke{Mark::Melee, Role::Attacker, {melee.center(), melee.center()}};
    return strokes;
}

} // namespace fyrd
