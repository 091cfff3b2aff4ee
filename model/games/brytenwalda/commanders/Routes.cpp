#include "Routes.h"

#include "model/games/brytenwalda/rules/Movement.h"

namespace fyrd::brytenwalda {

namespace {

/// The cells for which \a costOf gives a cost.
template<typename CostOf>
QList<Grid::Seed> seedsWhere(const Grid &grid, CostOf costOf)
{
    QList<Grid::Seed> seeds;
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
        if (const double cost = costOf(grid.centreOf(cell)); cost != never)
            seeds << Grid::Seed{cell, cost};
    }
    return seeds;
}

/// If there are no \a seeds, the way leads to the cell of \a end at some extra cost.
std::vector<float> detoursTo(const Grid &grid, QPointF end, QList<Grid::Seed> seeds, bool isEnemy = false)
{
    constexpr double costOfNoWayIn = 30;
    if (seeds.isEmpty())
        seeds << Grid::Seed{grid.cellAt(end), costOfNoWayIn};
    std::vector<float> detours = grid.costsTo(seeds, isEnemy ? std::optional(end) : std::nullopt);
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        detours[cell] -= float(lengthOf(end - grid.centreOf(cell)));
    return detours;
}

bool couldChargeAlong(const Ground &ground, const Formation &unit, const Ray &line)
{
    return std::ranges::none_of(ground.patches, [&](const Patch &patch) {
        return bars(patch, unit, Gait::Charge) && patch.area.entryOf(line) != never;
    });
}

} // namespace

std::optional<QPointF> Way::nextTurning(const Ground &ground, const Formation &unit) const
{
    std::optional<QPointF> farthest;
    for (const QPointF point : detours ? grid->courseFrom(unit.centre(), end, *detours) : SmallList<QPointF, 8>()) {
        const Ray line = Ray::between(unit.centre(), point);
        if (std::ranges::none_of(ground.patches, [&](const Patch &patch) {
                return bars(patch, unit, Gait::Forward) && patch.area.isEnteredBy(line);
            }))
            farthest = point;
    }
    return farthest;
}

bool Way::narrowsAfter(QPointF point) const
{
    constexpr double soon = 10;
    return detours && grid->hasNarrows()
           && std::ranges::any_of(grid->courseFrom(point, end, *detours),
                                  [&](QPointF next) { return lengthOf(next - point) < soon && grid->isNarrow(next); });
}

Routes::Atlas::Atlas(const Battlefield &field, bool mounted)
    : grid(field.ground, mounted)
    , isOpen(std::ranges::all_of(
          field.ground.patches,
          [](const Patch &patch) { return patch.going == Going::Open || patch.going == Going::Defensible; }))
    , toPoints(grid.cellCount())
    , toEnemies(grid.cellCount())
    , toSites(field.goals.size())
    , toBuildings(field.tokens.size())
{
}

Routes::Routes(const Battlefield &field)
    : m_field(field)
    , m_raster(field.ground)
    , m_foot(field, false)
    , m_horse(field, true)
{
}

Way Routes::toPoint(const Formation &unit, QPointF point) const
{
    Atlas &atlas = atlasFor(unit);
    if (atlas.isOpen)
        return {point};
    const Grid &grid = atlas.grid;
    Detours &detours = atlas.toPoints[grid.cellAt(point)];
    std::call_once(detours.once, [&] {
        // A unit reaches some way beyond its centre, so it needn't stand in the very cell.
        const QPointF end = grid.centreOf(grid.cellAt(point));
        const auto costOf = [&](QPointF from) {
            const double distance = lengthOf(end - from);
            return distance < 1.5 * grid.cellSize() ? distance : never;
        };
        detours.ofCells = detoursTo(grid, end, seedsWhere(grid, costOf));
    });
    return {point, &grid, &detours.ofCells};
}

Way Routes::toEnemy(const Formation &unit, QPointF enemy) const
{
    // Centre to centre, these are about how far foot charges from, and how far apart two units are when they meet.
    constexpr double chargingDistance = 12;
    constexpr double inContact = 3.2;

    Atlas &atlas = atlasFor(unit);
    const Grid &grid = atlas.grid;
    const Ray straight = Ray::between(unit.centre(), enemy);
    if (atlas.isOpen || (!grid.hasNarrows() && m_raster.isWideOpen(straight)))
        return {enemy};
    // From far off, enemies in neighbouring cells can share one way.
    const int cell = straight.length > 2 * chargingDistance ? grid.firstOfFour(grid.cellAt(enemy)) : grid.cellAt(enemy);
    Detours &detours = atlas.toEnemies[cell];
    std::call_once(detours.once, [&] {
        const QPointF end = grid.centreOf(cell);
        const auto costOf = [&](QPointF from) {
            const Ray line = Ray::between(from, end);
            const bool canCharge
                = line.length > inContact && line.length <= std::max(chargingDistance, 1.5 * grid.cellSize())
                  && couldChargeAlong(m_field.ground, unit, {from, line.direction, line.length - inContact});
            return canCharge ? line.length : never;
        };
        detours.ofCells = detoursTo(grid, end, seedsWhere(grid, costOf), true);
    });
    return {enemy, &grid, &detours.ofCells};
}

Way Routes::toSite(const Atlas &atlas, Detours &detours, const Site &site)
{
    std::call_once(detours.once, [&] {
        // The way goes on a little inside a zone, so that a unit doesn't stop on its very border.
        const auto costOf = [&](QPointF from) {
            if (site.isPiece)
                return site.area.isWithin(Box(from), atlas.grid.cellSize()) ? 0 : never;
            return site.area.contains(from) ? lengthOf(site.centre - from) / 4 : never;
        };
        detours.ofCells = detoursTo(atlas.grid, site.centre, seedsWhere(atlas.grid, costOf));
    });
    return {site.centre, &atlas.grid, &detours.ofCells};
}

Way Routes::toGoal(const Formation &unit, const BattleState &state, int index) const
{
    const BattleGoal &goal = m_field.goals[index];
    if (goal.contest == BattleGoal::Contest::AnyNearerItsCentre)
        return toPoint(unit, goal.site->centre);
    if (goal.site)
        return toSite(atlasFor(unit), atlasFor(unit).toSites[index], *goal.site);
    return goal.targetToken == nobody ? toEdge(unit, goal.edge) : toToken(unit, state, goal.targetToken);
}

Way Routes::toToken(const Formation &unit, const BattleState &state, int token) const
{
    if (state.tokens[token].status == Token::Status::Indoors)
        return toSite(atlasFor(unit), atlasFor(unit).toBuildings[token], *m_field.tokens[token].building);
    return toPoint(unit, state.placeOf(state.tokens[token]));
}

Way Routes::toEdge(const Formation &unit, Edge edge) const
{
    Atlas &atlas = atlasFor(unit);
    const QRectF &board = m_field.ground.board;
    const QPointF inward = directionOf(facingFrom(edge));
    const QPointF middle = board.center() - inward * std::abs(dot(inward, {board.width(), board.height()})) / 2;
    Detours &detours = atlas.toEdges[size_t(edge)];
    std::call_once(detours.once, [&] {
        const auto costOf = [&](QPointF from) {
            const double distance = dot(from - middle, inward);
            return distance < atlas.grid.cellSize() ? distance : never;
        };
        detours.ofCells = detoursTo(atlas.grid, middle, seedsWhere(atlas.grid, costOf));
    });
    return {middle, &atlas.grid, &detours.ofCells};
}

} // namespace fyrd::brytenwalda
