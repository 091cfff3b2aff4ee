#include "Atlas.h"

#include <algorithm>

namespace fyrd {

bool Way::narrowsAfter(QPointF point) const
{
    constexpr double soon = 10;
    return detours && grid->hasNarrows()
           && std::ranges::any_of(grid->courseFrom(point, end, *detours),
                                  [&](QPointF next) { return lengthOf(next - point) < soon && grid->isNarrow(next); });
}

Atlas::Atlas(const BattleTerms &terms, const Ground &ground, const Mobility &mobility)
    : m_terms(terms)
    , m_grid(ground, mobility)
    , m_isOpen(std::ranges::all_of(
          ground.patches,
          [](const Patch &patch) { return patch.going == Going::Open || patch.going == Going::Defensible; }))
    , m_toPoints(m_grid.cellCount())
    , m_toEnemies(m_grid.cellCount())
    , m_toSites(terms.goals.size())
    , m_toBuildings(terms.tokens.size())
{
}

std::vector<float> Atlas::detoursTo(QPointF end, const CostAt &costAt, bool isEnemy) const
{
    constexpr double costOfNoWayIn = 30;
    QList<RouteGrid::Seed> seeds;
    for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
        if (const double cost = costAt(m_grid.centreOf(cell)); cost != never)
            seeds << RouteGrid::Seed{cell, cost};
    }
    if (seeds.isEmpty())
        seeds << RouteGrid::Seed{m_grid.cellAt(end), costOfNoWayIn};
    std::vector<float> detours = m_grid.costsTo(seeds, isEnemy ? std::optional(end) : std::nullopt);
    for (int cell = 0; cell < m_grid.cellCount(); ++cell)
        detours[cell] -= float(lengthOf(end - m_grid.centreOf(cell)));
    return detours;
}

Way Atlas::toPoint(QPointF point) const
{
    if (m_isOpen)
        return {point};
    Detours &detours = m_toPoints[m_grid.cellAt(point)];
    std::call_once(detours.once, [&] {
        // A unit reaches some way beyond its centre, so it needn't stand in the very cell.
        const QPointF end = m_grid.centreOf(m_grid.cellAt(point));
        detours.ofCells = detoursTo(end, [&](QPointF from) {
            const double distance = lengthOf(end - from);
            return distance < 1.5 * m_grid.cellSize() ? distance : never;
        });
    });
    return {point, &m_grid, &detours.ofCells};
}

Way Atlas::toSite(Detours &detours, const Site &site) const
{
    std::call_once(detours.once, [&] {
        // The way goes on a little inside a zone, so that a unit doesn't stop on its very border.
        detours.ofCells = detoursTo(site.centre, [&](QPointF from) {
            if (site.isPiece)
                return site.area.isWithin(Box(from), m_grid.cellSize()) ? 0 : never;
            return site.area.contains(from) ? lengthOf(site.centre - from) / 4 : never;
        });
    });
    return {site.centre, &m_grid, &detours.ofCells};
}

Way Atlas::toEdge(Edge edge) const
{
    const QRectF &board = m_terms.board;
    const QPointF inward = directionOf(facingFrom(edge));
    const QPointF middle = board.center() - inward * std::abs(dot(inward, {board.width(), board.height()})) / 2;
    Detours &detours = m_toEdges[size_t(edge)];
    std::call_once(detours.once, [&] {
        detours.ofCells = detoursTo(middle, [&](QPointF from) {
            const double distance = dot(from - middle, inward);
            return distance < m_grid.cellSize() ? distance : never;
        });
    });
    return {middle, &m_grid, &detours.ofCells};
}

} // namespace fyrd
