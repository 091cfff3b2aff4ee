#pragma once

#include "RouteGrid.h"
#include "model/engine/BattleTerms.h"

#include <mutex>

namespace fyrd {

/// How far it is to somewhere, from anywhere, going round what is in the way.
struct Way {
    QPointF end;
    const RouteGrid *grid = nullptr;
    const std::vector<float> *detours = nullptr; ///< What each cell adds to the straight line. Null if none adds any.

    double lengthFrom(QPointF point) const
    {
        return detours ? grid->lengthFrom(point, end, *detours) : lengthOf(end - point);
    }
    /// Of the next few points on the way, the farthest whose straight line from \a start \a isOpen; if the way isn't
    /// all straight.
    template<typename IsOpen>
    std::optional<QPointF> nextTurning(QPointF start, IsOpen isOpen) const
    {
        std::optional<QPointF> farthest;
        for (const QPointF point : detours ? grid->courseFrom(start, end, *detours) : SmallList<QPointF, 8>()) {
            if (isOpen(Ray::between(start, point)))
                farthest = point;
        }
        return farthest;
    }
    /// Whether the only way from \a point is through ground that can't be entered.
    bool isBarredFrom(QPointF point) const
    {
        return lengthFrom(point) - lengthOf(end - point) >= RouteGrid::costOfBarrier;
    }
    /// Whether the way from \a point soon passes through a gap that takes one unit at a time.
    bool narrowsAfter(QPointF point) const;
};

/// The ways of one kind of troops across one battlefield. Each is worked out when it is first wanted, and any thread
/// may ask for any.
class Atlas {
public:
    /// The cost of a way that ends at a point; or `never`, if it can't end there.
    using CostAt = std::function<double(QPointF)>;

    /// The \a terms must outlive the atlas.
    Atlas(const BattleTerms &terms, const Ground &ground, const Mobility &mobility);

    const RouteGrid &grid() const { return m_grid; }
    /// Whether nothing on the table hinders anyone.
    bool isOpen() const { return m_isOpen; }

    Way toPoint(QPointF point) const;
    Way toEdge(Edge edge) const;
    /// Leads to a place from which to attack an \a enemy in that \a cell. The \a costAt must depend on the cell alone.
    template<typename Cost>
    Way toEnemy(QPointF enemy, int cell, const Cost &costAt) const
    {
        Detours &detours = m_toEnemies[cell];
        std::call_once(detours.once, [&] { detours.ofCells = detoursTo(m_grid.centreOf(cell), costAt, true); });
        return {enemy, &m_grid, &detours.ofCells};
    }
    /// Leads to the token, its carrier, or anywhere that touches the building that it is in.
    template<typename State>
    Way toToken(const State &state, int token) const
    {
        return state.tokens[token].status == Token::Status::Indoors
                   ? toSite(m_toBuildings[token], *m_terms.tokens[token].building)
                   : toPoint(state.placeOf(state.tokens[token]));
    }
    /// Leads to anywhere at the goal's zone, piece, marker or edge, which it must have.
    template<typename State>
    Way toGoal(const State &state, int index) const
    {
        const BattleGoal &goal = m_terms.goals[index];
        if (goal.contest == BattleGoal::Contest::AnyNearerItsCentre)
            return toPoint(goal.site->centre);
        if (goal.site)
            return toSite(m_toSites[index], *goal.site);
        return goal.targetToken == nobody ? toEdge(goal.edge) : toToken(state, goal.targetToken);
    }

private:
    struct Detours {
        std::once_flag once;
        std::vector<float> ofCells;
    };

    /// If a way can end nowhere, it leads to the cell of \a end at some extra cost.
    std::vector<float> detoursTo(QPointF end, const CostAt &costAt, bool isEnemy = false) const;
    Way toSite(Detours &detours, const Site &site) const;

    const BattleTerms &m_terms;
    RouteGrid m_grid;
    bool m_isOpen;
    mutable std::vector<Detours> m_toPoints; ///< By cell, as are those to enemies.
    mutable std::vector<Detours> m_toEnemies;
    mutable std::vector<Detours> m_toSites; ///< By goal.
    mutable std::vector<Detours> m_toBuildings; ///< By token.
    mutable std::array<Detours, 4> m_toEdges;
};

} // namespace fyrd
