#pragma once

#include "model/games/brytenwalda/rules/Movement.h"

#include <functional>
#include <vector>

namespace fyrd::brytenwalda {

/// The ground in small squares. It answers quickly, and is right to a centimetre or two, which is enough for a move
/// that is only being thought about.
class Raster {
public:
    explicit Raster(const Ground &ground);

    /// How far along \a path the unit gets before ground that it may not enter.
    double freeLength(const Ray &path, const Formation &unit, Gait gait) const;
    /// Whether terrain that neither end stands in blocks the view along \a line.
    bool blocksSight(const Ray &line) const;
    /// Whether a unit at \a own would be uphill of one at \a enemy.
    bool isUphill(QPointF own, QPointF enemy) const;
    /// Whether nothing that hinders comes near \a path.
    bool isWideOpen(const Ray &path) const;
    /// A quick test that is true only if nothing hinders or blocks sight within \a distance of \a point.
    bool isOpenRound(QPointF point, double distance) const
    {
        return std::min(squareAt(point).clearance, squareAt(point).view) >= distance;
    }
    bool isOnHill(QPointF point) const { return squareAt(point).hill >= 0; }
    bool isRough(QPointF point) const { return (squareAt(point).kinds & (Difficult | Water)) != 0; }
    bool isByWall(QPointF point) const { return (squareAt(point).kinds & ByWall) != 0; }
    bool hasWater() const { return m_hasWater; }

private:
    enum Kind : quint8 { Difficult = 1, Impassable = 2, Water = 4, Deep = 8, ByWall = 16 };

    struct Square {
        quint8 kinds = 0;
        quint8 clearance = 0; ///< The whole centimetres to the nearest ground that hinders.
        quint8 view = 0; ///< The same to where the terrain that blocks sight is different.
        qint16 hill = -1; ///< A patch's index, as is the screen.
        qint16 screen = -1;
    };

    const Square &squareAt(QPointF point) const
    {
        const int column = std::max(0, std::min(int(point.x() * m_perLength), m_columns - 1));
        return m_squares[size_t(std::max(0, std::min(int(point.y() * m_perLength), m_rows - 1))) * m_columns + column];
    }

    void paint(const Patch &patch, qint16 index);
    /// Sets each square's \a distance to the nearest of the squares that are \a marked.
    void measure(quint8 Square::*distance, const std::function<bool(int)> &marked);
    /// The distance along \a ray to the first square that \a stops it; or its length.
    template<typename Stops>
    double trace(const Ray &ray, quint8 Square::*stride, Stops stops) const;

    const Ground &m_ground;
    double m_side;
    double m_perLength;
    int m_columns;
    int m_rows;
    std::vector<Square> m_squares;
    bool m_hasWater = false;
};

} // namespace fyrd::brytenwalda
