#include "model/games/brytenwalda/commanders/Raster.h"

#include <QtMath>

#include <algorithm>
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
    for (size_t index = 0; index < ground.patches.size(); ++index)
        paint(ground.patches[index], qint16(index));
    measure(&Square::clearance, [this](int square) { return (m_squares[square].kinds & ~ByWall) != 0; });
    measure(&Square::view, [this](int square) {
        return m_squares[square].screen != m_squares[std::max(0, square - 1)].screen
               || m_squares[square].screen != m_squares[std::max(0, square - m_columns)].screen;
    });
}

void Raster::paint(const Patch &patch, qint16 index)
{
    const int kinds = patch.going == Going::Difficult    ? Difficult
                      : patch.going == Going::Impassable ? Impassable
                      : patch.going == Going::Water      ? Water | (patch.isDeep ? Deep : 0)
                      : patch.going == Going::Defensible ? ByWall
                                                         : 0;
    m_hasWater = m_hasWater || patch.going == Going::Water;

    const QRectF bounds = withMargin(patch.area.bounds(), besideWall) & m_ground.board;
    for (int row = int(bounds.top() / m_side); row < std::min(m_rows, qCeil(bounds.bottom() / m_side)); ++row) {
        for (int column = int(bounds.left() / m_side); column < std::min(m_columns, qCeil(bounds.right() / m_side));
             ++column) {
            const QPointF centre((column + 0.5) * m_side, (row + 0.5) * m_side);
            if (kinds == ByWall ? !patch.area.isWithin(Box(centre), besideWall) : !patch.area.contains(centre))
                continue;
            Square &square = m_squares[size_t(row) * m_columns + column];
            square.kinds |= kinds;
            square.hill = patch.isHill ? index : square.hill;
            square.screen = patch.blocksSight && kinds != ByWall ? index : square.screen;
        }
    }
}

void Raster::measure(quint8 Square::*distance, const std::function<bool(int)> &marked)
{
    // Two sweeps count a king's moves to the nearest such square, which is never more than the distance.
    constexpr int farthest = 250;
    std::vector<int> moves;
    moves.reserve(m_squares.size());
    for (int square = 0; square < std::ssize(m_squares); ++square)
        moves.push_back(marked(square) ? 0 : farthest);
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
        m_squares[square].*distance = quint8(std::clamp((moves[square] - 1) * m_side, 0.0, double(farthest)));
}

template<typename Stops>
double Raster::trace(const Ray &ray, quint8 Square::*stride, Stops stops) const
{
    double gone = 0;
    double free = 0;
    while (gone < ray.length) {
        const Square &square = squareAt(ray.at(gone));
        if (stops(square))
            return free;
        free = gone + square.*stride;
        gone = free + 1.5 * m_side;
    }
    return ray.length;
}

double Raster::freeLength(const Ray &path, const Formation &unit, Gait gait) const
{
    const bool isSlow = gait == Gait::Forward || gait == Gait::Flight;
    const bool crossesRough = !unit.rides() && (isSlow || (unit.pathfinders && gait == Gait::March));
    const int barred = Impassable | (crossesRough ? 0 : Difficult) | (isSlow ? Deep : Water);
    return trace(path, &Square::clearance, [barred](const Square &square) { return (square.kinds & barred) != 0; });
}

bool Raster::isWideOpen(const Ray &path) const
{
    constexpr int elbowRoom = 2;
    return trace(path, &Square::clearance, [](const Square &square) { return square.clearance < elbowRoom; })
           == path.length;
}

bool Raster::blocksSight(const Ray &line) const
{
    const int own = squareAt(line.from).screen;
    const int theirs = squareAt(line.at(line.length)).screen;
    return trace(line, &Square::view,
                 [=](const Square &square) {
                     return square.screen >= 0 && square.screen != own && square.screen != theirs;
                 })
           < line.length;
}

bool Raster::isUphill(QPointF own, QPointF enemy) const
{
    const int hill = squareAt(own).hill;
    if (hill < 0)
        return false;
    const QPointF top = m_ground.patches[hill].centre;
    return dot(own - top, own - top) < dot(enemy - top, enemy - top);
}

} // namespace fyrd::brytenwalda
