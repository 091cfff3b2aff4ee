#pragma once

#include "Ground.h"
#include "model/base/SmallList.h"

namespace fyrd {

/// How the ground treats one kind of troops, as far as a route needs to know.
struct Mobility {
    bool shunsDifficult = false;
    double roughness = 0; ///< What each length of difficult ground or water costs beyond its own.
    double costOfWading = 0; ///< Half is paid on going into water, and half on coming out.
    double elbowRoom = 2; ///< A unit is wider than its path, so it keeps this far from what it may not overlap.

    bool operator==(const Mobility &) const = default;
};

/// The board as a grid of cells, with what it costs one kind of troops to go from each to its neighbours.
/// A cost is in centimetres of marching over open ground.
class RouteGrid {
public:
    /// The cost is finite, so that there is still a way towards what is walled in.
    static constexpr double costOfBarrier = 500;

    struct Seed {
        int cell;
        double cost;
    };

    RouteGrid(const Ground &ground, const Mobility &mobility);

    int cellCount() const { return m_columns * m_rows; }
    double cellSize() const { return std::max(m_cell.width(), m_cell.height()); }
    QPointF centreOf(int cell) const;
    int cellAt(QPointF point) const;
    /// The north-western cell of the block of two by two that \a cell is in.
    int firstOfFour(int cell) const { return (cell / m_columns & ~1) * m_columns + (cell % m_columns & ~1); }
    /// Whether there is a barrier close on either side of \a point.
    bool isNarrow(QPointF point) const { return m_rooms[cellAt(point)] == Room::Narrow; }
    bool hasNarrows() const { return m_hasNarrows; }

    /// The least cost from every cell to any of \a seeds. Steps near \a enemy, whom no unit may pass, cost more.
    std::vector<float> costsTo(const QList<Seed> &seeds, std::optional<QPointF> enemy) const;
    /// How far it is from \a point to \a end, given what each cell's way adds to its straight line.
    double lengthFrom(QPointF point, QPointF end, const std::vector<float> &detours) const;
    /// The centres of the first few cells on that way.
    SmallList<QPointF, 8> courseFrom(QPointF point, QPointF end, const std::vector<float> &detours) const;

private:
    /// How much room a unit has in a cell, the least first.
    enum class Room : char { None, Narrow, Cramped, Ample };
    static constexpr int neighbours = 16;

    /// The four cells whose centres are round \a point, and how far east and south of the first it lies, in cells.
    std::pair<std::array<int, 4>, QPointF> cellsRound(QPointF point) const;
    /// The cell round \a point by which the way is shortest, and its length.
    std::pair<int, double> bestCellFrom(QPointF point, QPointF end, const std::vector<float> &detours) const;

    void findNarrows();
    /// Returns -1 beyond the board.
    int neighbourOf(int cell, int direction) const;

    int m_columns;
    int m_rows;
    QSizeF m_cell;
    std::vector<Room> m_rooms;
    bool m_hasNarrows = false;
    std::vector<std::array<float, neighbours>> m_steps; ///< A step off the board is infinite.
};

} // namespace fyrd
