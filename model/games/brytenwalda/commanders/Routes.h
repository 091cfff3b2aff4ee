#pragma once

#include "Grid.h"
#include "model/games/brytenwalda/battle/Battlefield.h"

#include <mutex>

namespace fyrd::brytenwalda {

/// How far it is to somewhere, from anywhere, going round what is in the way.
struct Way {
    QPointF end;
    const Grid *grid = nullptr;
    const std::vector<float> *detours = nullptr; ///< What each cell adds to the straight line. Null if none adds any.

    double detourFrom(QPointF point) const { return detours ? grid->valueAt(*detours, point) : 0; }
    double lengthFrom(QPointF point) const { return lengthOf(end - point) + detourFrom(point); }
};

/// The ways across one battlefield. Each is worked out when it is first wanted, and any thread may ask for any.
class Routes {
public:
    explicit Routes(const Battlefield &field);

    Way toPoint(const Formation &unit, QPointF point) const;
    /// Leads through a place from which \a unit could charge.
    Way toEnemy(const Formation &unit, QPointF enemy) const;
    /// Leads to anywhere that touches the objective.
    Way toObjective(const Formation &unit) const;
    /// Leads to anywhere in the goal's site.
    Way toSite(const Formation &unit, int goal) const;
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
        Detours toObjective;
        std::vector<Detours> toSites;
        std::array<Detours, 4> toEdges;
    };

    Atlas &atlasFor(const Formation &unit) const { return unit.rides() ? m_horse : m_foot; }

    const Battlefield &m_field;
    mutable Atlas m_foot;
    mutable Atlas m_horse;
};

} // namespace fyrd::brytenwalda
