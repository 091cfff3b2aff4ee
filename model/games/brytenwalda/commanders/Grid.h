#pragma once

#include "model/games/brytenwalda/rules/Ground.h"

namespace fyrd::brytenwalda {

/// The board as a grid of cells, with what it costs one kind of troops to go from each to its neighbours.
/// A cost is in centimetres of marching over open ground.
class Grid {
public:
    struct Seed {
        int cell;
        double cost;
    };

    Grid(const Ground &ground, bool mounted);

    int cellCount() const { return m_columns * m_rows; }
    double cellSize() const { return std::max(m_cell.width(), m_cell.height()); }
    QPointF centreOf(int cell) const;
    int cellAt(QPointF point) const;

    /// The least cost from every cell to any of \a seeds. Steps near \a enemy, whom no unit may pass, cost more.
    std::vector<float> costsTo(const QList<Seed> &seeds, std::optional<QPointF> enemy) const;
    /// Blends the values of the cells round \a point, passing over those where no unit could stand.
    double valueAt(const std::vector<float> &values, QPointF point) const;

private:
    static constexpr int neighbours = 16;

    /// Returns -1 beyond the board.
    int neighbourOf(int cell, int direction) const;

    int m_columns;
    int m_rows;
    QSizeF m_cell;
    std::vector<float> m_weights; ///< How much each cell counts in a blend.
    std::vector<std::array<float, neighbours>> m_steps; ///< A step off the board is 0.
};

} // namespace fyrd::brytenwalda
