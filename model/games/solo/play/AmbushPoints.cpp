#include "AmbushPoints.h"

#include "model/base/Tr.h"
#include "model/scenario/Shapes.h"

#include <QtMath>

#include <cmath>

namespace fyrd::solo {

namespace {

constexpr double threatRange = 14 * inch;
constexpr double edgeRange = 24 * inch;
constexpr double edgeStretch = 32 * inch;
constexpr double testRange = 2 * inch;

struct PointState {
    static constexpr auto key = "points";

    void remember(Memory &memory)
    {
        memory.keep("tests", tests);
        memory.keep("places", places);
    }

    QMap<QString, int> tests; ///< The tests that have found nobody, by the point's id.
    QMap<QString, QPointF> places; ///< Where each unit stood at the end of the last move.
};

/// An ambush point, and the terrain that it marks.
struct AmbushPoint {
    AmbushPoint(const Umpire &umpire, const Marker &marker)
        : id(marker.id)
        , spot(marker.position)
    {
        for (const Table::Piece &piece : umpire.pieces()) {
            const double gap = piece.ground.distanceTo(spot);
            if (!piece.type.isWay() && piece.type.going != Going::Water && gap <= testRange
                && (!feature || gap <= feature->ground.distanceTo(spot)))
                feature = &piece;
        }
        title = !marker.label.isEmpty() ? marker.label : feature ? feature->title() : Tr::tr("An ambush point");
    }

    bool isHeight() const
    {
        return feature && (feature->type.look == TerrainLook::Rocks || feature->type.look == TerrainLook::Hill);
    }

    int testsNeeded() const
    {
        if (feature && feature->isCourse())
            return std::max(1, qCeil(Polyline(localOutline(*feature)).length() / (6 * inch)));
        return !feature ? 1 : isHeight() ? 2 : 3;
    }

    /// Whether \a body stands where the next test is made from, after so many \a tests.
    bool isTestedBy(const Body &body, int tests) const
    {
        if (!feature)
            return body.ground.distanceTo(spot) <= testRange;
        const bool mustBeInside = isHeight() || (tests > 0 && !feature->isCourse());
        return body.ground.gapTo(feature->ground).length() <= (mustBeInside ? tolerance : testRange);
    }

    bool isHeldBy(const QList<Body> &enemies) const
    {
        return distanceFrom(spot, enemies) <= testRange || std::ranges::any_of(enemies, [this](const Body &body) {
                   return feature && body.ground.overlaps(feature->ground);
               });
    }

    ItemId id;
    QPointF spot;
    const Table::Piece *feature = nullptr;
    QString title;
};

QList<AmbushPoint> pointsOf(const Umpire &umpire, QLatin1String kind)
{
    QList<AmbushPoint> points;
    for (const Marker &marker : umpire.table.markers) {
        if (marker.kind == kind)
            points.emplaceBack(umpire, marker);
    }
    return points;
}

/// The first of \a bodies that stands on \a spot, or has gone over it in a straight line; or null.
const Body *passerThrough(QPointF spot, const QList<Body> &bodies, const PointState &state)
{
    const auto passer = std::ranges::find_if(bodies, [&](const Body &body) {
        const QLineF path(state.places.value(body.id, body.centre()), body.centre());
        return body.ground.contains(spot) || distance(nearestOnSegment(path, spot), spot) <= inch;
    });
    return passer == bodies.end() ? nullptr : &*passer;
}

struct Threat {
    QString title;
    QPointF spot;
    std::optional<Edge> edge;
};

/// The threats from the east or the west edge, in the thirds of the table that the column has reached.
QList<Threat> threatsFrom(Edge edge, const Board &board, const QList<Body> &column, bool goesNorth)
{
    const auto progressOf = [&](double y) { return goesNorth ? board.depth - y : y; };
    double farthest = 0;
    for (const Body &body : column)
        farthest
            = std::max({farthest, progressOf(body.ground.bounds().top()), progressOf(body.ground.bounds().bottom())});
    const double reached = std::ceil(3 * farthest / board.depth) * board.depth / 3;

    QList<QPointF> exposed;
    for (int step = 0; step < qRound(board.depth / inch); ++step) {
        const QPointF spot(edge == Edge::East ? board.width : 0, (step + 0.5) * inch);
        if (progressOf(spot.y()) <= reached && distanceFrom(spot, column) <= edgeRange)
            exposed << spot;
    }
    const int stretches = qCeil(double(exposed.size()) * inch / edgeStretch - 1e-9);
    QList<Threat> threats;
    for (int stretch = 0; stretch < stretches; ++stretch)
        threats << Threat{edge == Edge::East ? Tr::tr("The east edge") : Tr::tr("The west edge"),
                          exposed[exposed.size() * (2 * stretch + 1) / (2 * qsizetype(stretches))], edge};
    return threats;
}

/// Scouts who can see beyond the edge; or null.
const Body *spotterOf(const Threat &threat, const Umpire &umpire, const QList<Body> &column)
{
    const auto spotter = std::ranges::find_if(column, [&](const Body &body) {
        const double gap = body.ground.distanceTo({threat.spot.x(), body.centre().y()});
        const bool isOnKopje = std::ranges::any_of(umpire.pieces(), [&](const Table::Piece &piece) {
            return piece.type.look == TerrainLook::Rocks && piece.ground.overlaps(body.ground);
        });
        return threat.edge && body.troop == u"scouts" && gap <= (isOnKopje ? 12 : 3) * inch;
    });
    return spotter == column.end() ? nullptr : &*spotter;
}

} // namespace

void notePlaces(Scenario &table)
{
    auto state = recall<PointState>(table);
    state.places.clear();
    for (const Force &force : std::as_const(table.forces)) {
        for (const Unit &unit : force.units) {
            if (unit.isDeployed())
                state.places[unit.id] = *unit.position;
        }
    }
    store(table, state);
}

void clearPoints(Umpire &umpire, HiddenEnemy &enemy)
{
    const char *article = "clearing-ambush-points";
    const QList<Body> column = umpire.bodies(Role::Attacker);
    auto state = recall<PointState>(umpire.table);
    for (const AmbushPoint &point : pointsOf(umpire, ambushPointKind)) {
        if (point.isHeldBy(HiddenEnemy::units(umpire)))
            continue;
        const auto clear = [&](const QString &text, const ItemId &unit) {
            findById(umpire.table.markers, point.id)->kind = clearedPointKind;
            state.tests.remove(point.id);
            umpire.tell({text, article, unit}, EventKind::Objective);
        };
        const auto tester = std::ranges::find_if(
            column, [&](const Body &body) { return point.isTestedBy(body, state.tests.value(point.id)); });
        if (const Body *passer = passerThrough(point.spot, column, state)) {
            clear(Tr::tr("%1 is clear, since %2 went through it.").arg(point.title, umpire.titleOf(passer->id)),
                  passer->id);
        } else if (tester == column.end()) {
            continue;
        } else if (umpire.rollOne({Tr::tr("%1: roll a die to test it.").arg(point.title), article, tester->id}) == 6) {
            umpire.tell({Tr::tr("%1: a 6, and the enemy is there.").arg(point.title), article, tester->id},
                        EventKind::Check);
            enemy.flush(point.spot);
        } else if (const int left = point.testsNeeded() - ++state.tests[point.id]; left > 0) {
            umpire.tell({Tr::tr("%1: nobody so far, with %n test(s) to go.", nullptr, left).arg(point.title), article,
                         tester->id},
                        EventKind::Check);
        } else {
            clear(Tr::tr("%1: nobody. It is clear.").arg(point.title), tester->id);
        }
    }
    store(umpire.table, state);
}

void rollForThreats(Umpire &umpire, HiddenEnemy &enemy)
{
    const QList<Body> column = umpire.bodies(Role::Attacker);
    QList<Threat> threats;
    for (const AmbushPoint &point : pointsOf(umpire, ambushPointKind)) {
        if (distanceFrom(point.spot, column) <= threatRange + tolerance)
            threats << Threat{point.title, point.spot};
    }
    for (const Edge edge : {Edge::West, Edge::East})
        threats
            += threatsFrom(edge, umpire.table.board, column, umpire.table.force(Role::Attacker)->edge != Edge::North);
    if (threats.isEmpty()) {
        umpire.tell({Tr::tr("Nothing threatens the column."), "threats"}, EventKind::Check);
        return;
    }
    QStringList titles;
    for (const Threat &threat : std::as_const(threats))
        titles << threat.title;
    const QList<int> dice = umpire.roll(
        int(threats.size()), {Tr::tr("Roll a die for each threat, in order: %1.").arg(titles.join(", ")), "threats"});
    umpire.tell({Tr::tr("Threats: %1.").arg(titles.join(", ")), "threats"}, EventKind::Check);
    for (qsizetype i = 0; i < threats.size(); ++i) {
        if (dice[i] < 6)
            continue;
        if (const Body *spotter = spotterOf(threats[i], umpire, column))
            umpire.tell(
                {Tr::tr("%1: %2 see an enemy beyond it, at blind %3. They may shoot at long range.")
                     .arg(titles[i], umpire.titleOf(spotter->id), enemy.sightOffTable(threats[i].spot, spotter->id)),
                 "off-table", spotter->id},
                EventKind::Objective);
        else
            umpire.tell({Tr::tr("%1: blind %2 is placed.").arg(titles[i], enemy.placeBlind(threats[i].spot)), "blinds"},
                        EventKind::Objective);
    }
}

void spoilPoints(Umpire &umpire)
{
    const QList<Body> enemies = HiddenEnemy::units(umpire);
    const auto state = recall<PointState>(umpire.table);
    for (const AmbushPoint &point : pointsOf(umpire, clearedPointKind)) {
        const bool hasCard = std::ranges::any_of(std::as_const(umpire.table.markers), [&](const Marker &marker) {
            return marker.kind == HiddenEnemy::cardKind && distance(marker.position, point.spot) <= testRange;
        });
        if (hasCard || point.isHeldBy(enemies) || passerThrough(point.spot, enemies, state)) {
            findById(umpire.table.markers, point.id)->kind = ambushPointKind;
            umpire.tell({Tr::tr("%1 must be cleared again.").arg(point.title), "clearing-ambush-points"});
        }
    }
}

} // namespace fyrd::solo
