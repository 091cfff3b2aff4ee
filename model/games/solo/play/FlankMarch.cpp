#include "FlankMarch.h"

#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"
#include "model/table/NewPiece.h"

#include <QtMath>

#include <cmath>

namespace fyrd::solo {

namespace {

constexpr auto noteId = "flank-march";

QPolygonF waypointsOf(const Scenario &table)
{
    QList<Marker> markers = table.markers;
    markers.removeIf([](const Marker &marker) { return marker.kind != u"waypoint"; });
    std::ranges::stable_sort(markers, {}, [](const Marker &marker) { return marker.label.toInt(); });
    QPolygonF points;
    for (const Marker &marker : std::as_const(markers))
        points << marker.position;
    return points;
}

QPointF &placeOfMarch(Umpire &umpire)
{
    return findById(umpire.table.markers, noteId)->position;
}

} // namespace

void FlankMarch::remember(Memory &memory)
{
    memory.keep("unit", unit);
    memory.keep("waypoint", m_waypoint);
    memory.keep("movesLost", m_movesLost);
    memory.keep("slowMoves", m_slowMoves);
    memory.keep("newsMove", m_newsMove);
    memory.keep("isHeard", m_isHeard);
}

void FlankMarch::endMove(Umpire &umpire)
{
    const QPolygonF waypoints = waypointsOf(umpire.table);
    if (!umpire.table.unit(unit) || !umpire.unit(unit).arrives || waypoints.isEmpty()) {
        umpire.table.markers.removeIf([](const Marker &marker) { return marker.id == noteId; });
        return;
    }
    if (umpire.turn() < firstMove)
        return;
    const QString title = umpire.titleOf(unit);
    if (!findById(umpire.table.markers, noteId)) {
        const QRectF home = umpire.table.board.strip(umpire.table.force(Role::Attacker)->edge, tolerance);
        umpire.table.markers << Marker{noteId, "note", title,
                                       keptOn(umpire.table.board, nearestOnBorder(home, waypoints.first())), true};
        umpire.tell({Tr::tr("%1 sets out. Fyrd plots the march in secret.").arg(title), "flank-march"});
    }
    umpire.setSecret(noteId);
    march(umpire, waypoints);
    umpire.setSecret({});

    if (m_newsMove > 0 && umpire.turn() >= m_newsMove)
        return appear(umpire,
                      m_isHeard ? Tr::tr("Gunfire gives away where %1 is.") : Tr::tr("Word comes of where %1 is."));
    if (umpire.turn() < firstSmoke)
        return;
    const bool smokes
        = umpire.rollOne({Tr::tr("Roll a die for the smoke of %1.").arg(title), "finding-fraser", unit}) == 6;
    if (smokes && distance(placeOfMarch(umpire), waypoints.last()) <= 6 * inch)
        return appear(umpire, Tr::tr("Smoke shows where %1 is."));
    umpire.tell({Tr::tr("No smoke is seen near the last waypoint."), "finding-fraser"}, EventKind::Check);
}

void FlankMarch::march(Umpire &umpire, const QPolygonF &waypoints)
{
    constexpr std::array drifts{-5, -10, 0, 0, 5, 10};
    if (m_waypoint >= waypoints.size())
        return;
    if (m_movesLost > 0) {
        --m_movesLost;
        return;
    }
    const QList<int> dice = umpire.roll(2, {{}, "finding-fraser"});
    const double pace = (4 + dice[0]) * inch / (m_slowMoves > 0 ? 2 : 1);
    m_slowMoves = std::max(0, m_slowMoves - 1);
    // He takes himself to be at a waypoint once he has gone far enough, however far off line he is.
    double left = pace;
    while (left > 0 && m_waypoint < waypoints.size()) {
        const QPointF from = placeOfMarch(umpire);
        const double length = std::min(left, distance(from, waypoints[m_waypoint]));
        placeOfMarch(umpire) = tidied(keptOn(
            umpire.table.board, from + stepOn(bearing(from, waypoints[m_waypoint]) + drifts[dice[1] - 1], length)));
        m_waypoint += int(length < left);
        left -= length;
    }
    umpire.tell({Tr::tr("%1 marches %2, %3° off line.")
                     .arg(umpire.titleOf(unit), inInches(pace - left), formatSigned(drifts[dice[1] - 1])),
                 "finding-fraser"},
                EventKind::Move);

    const bool isInWoods = std::ranges::any_of(umpire.pieces(), [&](const Table::Piece &piece) {
        return piece.type.look == TerrainLook::Trees && piece.ground.contains(placeOfMarch(umpire));
    });
    if (!isInWoods)
        return;
    if (umpire.rollOne({{}, "flank-march"}) == 6)
        meetTrouble(umpire);
    else
        umpire.tell({Tr::tr("Nothing happens in the woods."), "flank-march"}, EventKind::Check);
}

void FlankMarch::meetTrouble(Umpire &umpire)
{
    const RollTable::Row card = umpire.rollOn("flank-march").row;
    umpire.tell({card.text + u'.', "flank-march"});
    const QPointF place = placeOfMarch(umpire);
    if (card.effect == u"delay") {
        m_movesLost = card.value;
    } else if (card.effect == u"slow") {
        m_slowMoves = card.value;
    } else if (const QPolygonF waypoints = waypointsOf(umpire.table);
               card.effect == u"gain" && m_waypoint < waypoints.size()) {
        placeOfMarch(umpire) = tidied(
            keptOn(umpire.table.board, place + stepOn(bearing(place, waypoints[m_waypoint]), card.value * inch)));
    } else if (card.effect == u"gunfire" || card.effect == u"word") {
        const QList<Body> army = umpire.bodies(Role::Attacker);
        const bool isHeard = card.effect == u"gunfire";
        const int moves = isHeard || army.isEmpty() ? 2 : qCeil(distance(place, army.first().centre()) / (8 * inch));
        m_movesLost = isHeard ? moves : 0;
        if (m_newsMove == 0 || umpire.turn() + moves < m_newsMove) {
            m_newsMove = umpire.turn() + moves;
            m_isHeard = isHeard;
        }
    }
}

void FlankMarch::appear(Umpire &umpire, const QString &why)
{
    const QPointF place = placeOfMarch(umpire);
    umpire.table.markers.removeIf([](const Marker &marker) { return marker.id == noteId; });
    umpire.unit(unit).arrives.reset();
    umpire.unit(unit).facing = std::round(bearing(place, umpire.table.board.rect().center()));
    placeNear(umpire.game(), umpire.table, unit, place);
    umpire.tell({why.arg(umpire.titleOf(unit)) + u' ' + Tr::tr("He now has a token, and the log shows his march."),
                 "finding-fraser", unit},
                EventKind::Objective);
}

} // namespace fyrd::solo
