#include "Placing.h"

#include "model/table/Box.h"
#include "model/table/PlacementRules.h"
#include "model/table/SetupRules.h"

namespace fyrd {

namespace {

/// The unit that a newcomer forms up beside, or null.
const Unit *anchorOf(const GameSystem &game, const Force &force)
{
    const Unit *anchor = nullptr;
    for (const Unit &unit : force.units) {
        const bool leads = std::ranges::any_of(unit.heroes, [&](const Hero &hero) {
            const HeroKind *kind = findById(game.catalogue().heroes, hero.kind);
            return kind && kind->leads;
        });
        if (unit.isDeployed() && (leads || !anchor))
            anchor = &unit;
    }
    return anchor;
}

bool standsWell(const Table &table, const ItemId &id)
{
    return std::ranges::none_of(checkTable(table, table.scenario.board.unit), [&](const Finding &finding) {
        return finding.severity != Severity::Waived && !finding.warband && finding.items.contains(id);
    });
}

/// Returns the places nearest to \a origin first.
QList<QPointF> placesIn(const QRectF &bounds, QPointF origin)
{
    constexpr double mostSteps = 120;
    const double step = std::ceil(std::max({bounds.width(), bounds.height(), 1.0}) / mostSteps);
    QList<QPointF> places;
    for (int column = 0; column * step <= bounds.width(); ++column) {
        for (int row = 0; row * step <= bounds.height(); ++row)
            places << QPointF(bounds.topLeft().toPoint()) + step * QPointF(column, row);
    }
    std::ranges::stable_sort(places, {}, [&](QPointF place) { return lengthOf(place - origin); });
    return places;
}

} // namespace

bool findRoomFor(const GameSystem &game, Scenario &scenario, const ItemId &id)
{
    constexpr double clearOfFailure = 3;
    constexpr qsizetype mostFailures = 40;

    Scenario trial = scenario;
    Unit &unit = *trial.unit(id);
    if (unit.position && standsWell(Table(game, scenario), id))
        return true;
    // A newcomer leaves its neighbours room to march, where a unit that has grown shifts as little as it can.
    const double elbowRoom = unit.position ? 0.5 : 2.5;
    if (!unit.position) {
        const Force &force = *scenario.forceOf(id);
        const Unit *anchor = anchorOf(game, force);
        unit.position = anchor
                            ? anchor->position
                            : scenario.board.strip(force.edge, 2 * game.catalogue().termLengths().edgeDepth).center();
        unit.facing = anchor ? anchor->facing : facingFrom(force.edge);
    }
    const Table table(game, trial);
    const Table::Body &body = *findById(table.bodies, id);
    const Footprint room = game.setupRules() ? game.setupRules()->standingRoom(table, body)
                                             : Footprint(cornersOf(scenario.board.rect()));
    const QPolygonF outline = body.ground.rings().constFirst().translated(-body.centre());
    const Footprint elbows = Footprint(outline).grown(elbowRoom);

    // The game's checks have the last word, but they are slow, so only a likely place is put to them.
    QList<QPointF> failures;
    for (const QPointF &place : placesIn(room.bounds(), body.centre())) {
        if (!std::ranges::all_of(outline, [&](QPointF corner) { return room.contains(place + corner); })
            || std::ranges::any_of(failures, [&](QPointF other) { return lengthOf(other - place) < clearOfFailure; }))
            continue;
        const Footprint needed = elbows.mapped(QTransform::fromTranslate(place.x(), place.y()));
        if (std::ranges::any_of(table.bodies, [&](const Table::Body &other) {
                return other.id != id && other.ground.overlaps(needed);
            }))
            continue;
        trial.unit(id)->position = place;
        if (standsWell(Table(game, trial), id)) {
            scenario = trial;
            return true;
        }
        if ((failures << place).size() == mostFailures)
            break;
    }
    return false;
}

} // namespace fyrd
