#include "model/games/brytenwalda/commanders/Raster.h"

#include "model/engine/thinking/Lanes.h"

#include <QtMath>

#include <algorithm>
#include <climits>
#include <cmath>

namespace fyrd::brytenwalda {

namespace {

constexpr double mostSquares = 20'000;
/// A unit whose centre is this near to a wall is probably touching it.
constexpr double besideWall = 2.5;

} // namespace

Raster::Raster(const Ground &ground)
    : m_ground(ground)
    , m_side(std::max(1.0, std::sqrt(ground.board.width() * ground.board.height() / mostSquares)))
    , m_perLength(1 / m_side)
    , m_columns(qCeil(ground.board.width() / m_side))
    , m_rows(qCeil(ground.board.height() / m_side))
    , m_squares(size_t(m_columns) * m_rows)
{
    for (const Patch &patch : ground.patches)
        paint(patch);
    measureClearances();
}

void Raster::paint(const Patch &patch)
{
    const int kinds = patch.going == Going::Difficult    ? Difficult
                      : patch.going == Going::Impassable ? Impassable
                      : patch.going == Going::Water      ? Water | (patch.isDeep ? Deep : 0)
                      : patch.going == Going::Defensible ? ByWall
                                                         : 0;

    const bool isHill = patch.isHill && m_tops.size() < std::numeric_limits<quint8>::max();
    if (isHill)
        m_tops.push_back(patch.centre);
    const int screen = patch.blocksSight && kinds != ByWall ? 1 << m_screens++ % CHAR_BIT : 0;

    const QRectF bounds = withMargin(patch.area.bounds(), besideWall) & m_ground.board;
    for (int row = int(bounds.top() / m_side); row < std::min(m_rows, qCeil(bounds.bottom() / m_side)); ++row) {
        for (int column = int(bounds.left() / m_side); column < std::min(m_columns, qCeil(bounds.right() / m_side));
             ++column) {
            const QPointF centre((column + 0.5) * m_side, (row + 0.5) * m_side);
            if (kinds == ByWall ? !patch.area.isWithin(Box(centre), besideWall) : !patch.area.contains(centre))
                continue;
            Square &square = m_squares[size_t(row) * m_columns + column];
            square.kinds |= kinds;
            square.hill = isHill ? quint8(m_tops.size()) : square.hill;
            square.screens |= screen;
        }
    }
}

void Raster::measureClearances()
{
    // Two sweeps count a king's moves to the nearest square that hinders, which is never more than the distance.
    constexpr int farthest = 250;
    std::vector<int> moves;
    moves.reserve(m_squares.size());
    for (const Square &square : m_squares)
        moves.push_back((square.kinds & ~ByWall) != 0 ? 0 : farthest);
    for (const int way : {1, -1}) {
        for (int i = 0; i < std::ssize(moves); ++i) {
            const int square = way > 0 ? i : int(moves.size()) - 1 - i;
            for (const QPoint step : {QPoint(-1, 0), {-1, -1}, {0, -1}, {1, -1}}) {
                const QPoint other = QPoint(square % m_columns, square / m_columns) + way * step;
                if (other.x() >= 0 && other.x() < m_columns && other.y() >= 0 && other.y() < m_rows)
                    moves[square] = std::min(moves[square], moves[size_t(other.y()) * m_columns + other.x()] + 1);
            }
        }
    }
    for (size_t square = 0; square < moves.size(); ++square)
        m_squares[square].clearance = quint8(std::clamp((moves[square] - 1) * m_side, 0.0, double(farthest)));
}

template<typename Stops>
double Raster::trace(const Ray &ray, Stops stops) const
{
    double gone = 0;
    double free = 0;
    while (gone < ray.length) {
        const Square &square = squareAt(ray.at(gone));
        if (stops(square))
            return free;
        free = gone + square.clearance;
        gone = free + 1.5 * m_side;
    }
    return ray.length;
}

double Raster::freeLength(const Ray &path, const Formation &unit, Gait gait) const
{
    const bool isSlow = gait == Gait::Forward || gait == Gait::Flight;
    const bool crossesRough = !unit.rides() && (isSlow || (unit.pathfinders && gait == Gait::March));
    const int barred = Impassable | (crossesRough ? 0 : Difficult) | (isSlow ? Deep : Water);
    return trace(path, [barred](const Square &square) { return (square.kinds & barred) != 0; });
}

bool Raster::isWideOpen(const Ray &path) const
{
    constexpr int elbowRoom = 2;
    return trace(path, [](const Square &square) { return square.clearance < elbowRoom; }) == path.length;
}

Raster::View Raster::viewBetween(QPointF first, QPointF second) const
{
    // A few evenly spaced squares are enough, since little terrain is narrower than their spacing.
    const auto x = float(first.x() * m_perLength);
    const auto y = float(first.y() * m_perLength);
    const auto across = float((second.x() - first.x()) * m_perLength * (1.0 / (laneCount - 1)));
    const auto down = float((second.y() - first.y()) * m_perLength * (1.0 / (laneCount - 1)));
    const auto lastColumn = float(m_columns - 1);
    const auto lastRow = float(m_rows - 1);
    std::array<int, laneCount> places;
    for (int lane = 0; lane < laneCount; ++lane)
        places[lane] = int(lesser(greater(y + float(lane) * down, 0), lastRow)) * m_columns
                       + int(lesser(greater(x + float(lane) * across, 0), lastColumn));
    const auto at = [&](int lane) -> const Square & { return m_squares[places[lane]]; };

    // A charge stops short of its target's centre, so the two squares at that end don't count.
    const int middle = at(2).kinds | at(3).kinds | at(4).kinds | at(5).kinds;
    const int screens = at(1).screens | at(2).screens | at(3).screens | at(4).screens | at(5).screens | at(6).screens;
    return {(screens & ~at(0).screens & ~at(7).screens) != 0, ((middle | at(0).kinds | at(1).kinds) & ~ByWall) != 0,
            ((middle | at(6).kinds | at(7).kinds) & ~ByWall) != 0};
}

bool Raster::entersWater(const Ray &path) const
{
    const auto isWet = [&](double share) { return (squareAt(path.at(share * path.length)).kinds & Water) != 0; };
    return squareAt(path.from).clearance < path.length && !isWet(0) && (isWet(0.5) || isWet(1));
}

bool Raster::isUphill(QPointF own, QPointF enemy) const
{
    const int hill = squareAt(own).hill;
    if (hill == 0)
        return false;
    const QPointF top = m_tops[hill - 1];
    return dot(own - top, own - top) < dot(enemy - top, enemy - top);
}

} // namespace fyrd::brytenwalda
