#pragma once

#include "model/games/brytenwalda/rules/Movement.h"

#include <vector>

namespace fyrd::brytenwalda {

/// The ground in small squares. It answers quickly, and is right to a centimetre or two, which is enough for a move
/// that is only being thought about.
class Raster {
public:
    explicit Raster(const Ground &ground);

    /// How far along \a path the unit gets before ground that it may not enter.
    double freeLength(const Ray &path, const Formation &unit, Gait gait) const;
    /// What lies between two units' centres.
    struct View {
        bool isHidden; ///< Terrain that neither end stands in blocks the view.
        bool barsFirst; ///< A charge from the first end would meet ground that it may not cross.
        bool barsSecond;
    };
    View viewBetween(QPointF first, QPointF second) const;
    /// Whether a unit at \a own would be uphill of one at \a enemy.
    bool isUphill(QPointF own, QPointF enemy) const;
    /// Whether nothing that hinders comes near \a path.
    bool isWideOpen(const Ray &path) const;
    bool isOnHill(QPointF point) const { return squareAt(point).hill > 0; }
    bool isRough(QPointF point) const { return (squareAt(point).kinds & (Difficult | Water)) != 0; }
    bool isByWall(QPointF point) const { return (squareAt(point).kinds & ByWall) != 0; }
    /// Whether a short \a path goes into a river from dry ground.
    bool entersWater(const Ray &path) const;

private:
    enum Kind : quint8 { Difficult = 1, Impassable = 2, Water = 4, Deep = 8, ByWall = 16 };

    struct Square {
        quint8 kinds = 0;
        quint8 clearance = 0; ///< The whole centimetres to the nearest ground that hinders.
        quint8 hill = 0; ///< One more than the hill's place among the tops; or 0.
        quint8 screens = 0; ///< A bit for each patch that blocks sight. Patches share the bits if there are many.
    };

    const Square &squareAt(QPointF point) const
    {
        const int column = std::max(0, std::min(int(point.x() * m_perLength), m_columns - 1));
        return m_squares[size_t(std::max(0, std::min(int(point.y() * m_perLength), m_rows - 1))) * m_columns + column];
    }

    void paint(const Patch &patch);
    void measureClearances();
    /// The distance along \a ray to the first square that \a stops it; or its length.
    template<typename Stops>
    double trace(const Ray &ray, Stops stops) const;

    const Ground &m_ground;
    double m_side;
    double m_perLength;
    int m_columns;
    int m_rows;
    std::vector<Square> m_squares;
    std::vector<QPointF> m_tops; ///< Those of the hills.
    int m_screens = 0;
};

} // namespace fyrd::brytenwalda
