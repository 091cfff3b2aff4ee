#pragma once

#include "Grid.h"
#include "Raster.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

#include <mutex>

namespace fyrd::brytenwalda {

/// How far it is to somewhere, from anywhere, going round what is in the way.
struct Way {
    QPointF end;
    const Grid *grid = nullptr;
    const std::vector<float> *detours = nullptr; ///< What each cell adds to the straight line. Null if none adds any.

    double lengthFrom(QPointF point) const
    {
        return detours ? grid->lengthFrom(point, end, *detours) : lengthOf(end - point);
    }
    /// The farthest of the next few points on the way that \a unit can go straight to; if the way isn't all straight.
    std::optional<QPointF> nextTurning(const Ground &ground, const Formation &unit) const;
    /// Whether the only way from \a point is through ground that can't be entered.
    bool isBarredFrom(QPointF point) const { return lengthFrom(point) - lengthOf(end - point) >= Grid::costOfBarrier; }
    /// Whether the way from \a point soon passes through a gap that takes one unit at a time.
    bool narrowsAfter(QPointF point) const;
};

/// The ways across one battlefield. Each is worked out when it is first wanted, and any thread may ask for any.
class Routes {
public:
    explicit Routes(const Battlefield &field);

    const Raster &raster() const { return m_raster; }

    Way toPoint(const Formation &unit, QPointF point) const;
    /// Leads through a place from which \a unit could charge.
    Way toEnemy(const Formation &unit, QPointF enemy) const;
    /// Leads to anywhere at the goal's zone, piece, marker or edge, which it must have.
    Way toGoal(const Formation &unit, const BattleState &state, int goal) const;
    /// Leads to the token, its carrier, or anywhere that touches the building that it is in.
    Way toToken(const Formation &unit, const BattleState &state, int token) const;
    Way toEdge(const Formation &unit, Edge edge) const;

private:
    struct Detours {
        std::once_flag once;
        std::vector<float> ofCells;
    };

    /// The grid and the cached ways for one kind of troops: foot or horse.
    struct Atlas {
        Atlas(const Battlefield &field, bool mounted);

        Grid grid;
        bool isOpen; ///< Nothing on the table hinders anyone.
        std::vector<Detours> toPoints;
        std::vector<Detours> toEnemies;
        std::vector<Detours> toSites; ///< By goal.
        std::vector<Detours> toBuildings; ///< By token.
        std::array<Detours, 4> toEdges;
    };

    static Way toSite(const Atlas &atlas, Detours &detours, const Site &site);
    Atlas &atlasFor(const Formation &unit) const { return unit.rides() ? m_horse : m_foot; }

    const Battlefield &m_field;
    Raster m_raster;
    mutable Atlas m_foot;
    mutable Atlas m_horse;
};

} // namespace fyrd::brytenwalda
