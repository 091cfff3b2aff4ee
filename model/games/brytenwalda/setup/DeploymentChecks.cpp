#include "Checks.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/Lists.h"

namespace fyrd::brytenwalda {

namespace {

using Body = Table::Body;

void checkEdges(const Scenario &scenario, const Layout &layout, Report &report)
{
    const Force *attacker = layout.fielded(Role::Attacker);
    const Force *defender = layout.fielded(Role::Defender);
    if (attacker && defender && attacker->edge != opposite(defender->edge)) {
        report.add(Rule::DeploymentEdge, {},
                   Tr::tr("The defender has the %1 edge and the attacker the %2; the attacker's must be the %3.")
                       .arg(nameOf(defender->edge), nameOf(attacker->edge), nameOf(opposite(defender->edge))),
                   scenario.setup);
        return;
    }
    const Force *either = attacker ? attacker : defender;
    if (!either || layout.setup() != SetupKind::Free)
        return;
    const Board &board = scenario.board;
    const double own = runsEastWest(either->edge) ? board.width : board.depth;
    if (const double longest = std::max(board.width, board.depth); own < longest - tolerance)
        report.add(Rule::DeploymentEdge, {},
                   Tr::tr("The forces deploy at the short edges (%1); they must use the long ones (%2).")
                       .arg(report.length(own, longest), report.length(longest, own)));
}

QString describeZone(const Table &table, const Layout &layout, const Body &body, bool scouts, const Report &report)
{
    const Board &board = table.scenario.board;
    if (layout.deploysAtEdges()) {
        const QString zone = Tr::tr("within %1 of the %2 edge")
                                 .arg(report.length(zoneDepth), nameOf(table.scenario.force(body.role)->edge));
        return scouts ? Tr::tr("%1, or in cover in its own half").arg(zone) : zone;
    }
    if (layout.setup() == SetupKind::Bridgehead)
        return Tr::tr("in the %1 quadrant")
            .arg(Quadrant::at(board, layout.zonesFor(body.role, scouts).first().center()).name());
    if (body.role == Role::Defender)
        return Tr::tr("within %1 of the middle line").arg(report.length(scouts ? ambushedScoutsDepth : zoneDepth));
    return Tr::tr("within %1 of an edge parallel to the middle line").arg(report.length(zoneDepth));
}

void checkZone(const Table &table, const Layout &layout, const Body &body, Report &report)
{
    const bool scouts = has(body.type, Talent::Scouts);
    const Table::Piece *someCover = nullptr;
    for (const Table::Piece &piece : table.pieces) {
        if (!scouts || !layout.isCoverFor(body.role, piece))
            continue;
        if (piece.ground.contains(body.centre()))
            return;
        someCover = &piece;
    }

    const QList<QRectF> zones = layout.zonesFor(body.role, scouts);
    double outside = zones.isEmpty() ? 0 : qInf();
    for (const QRectF &zone : zones)
        outside = std::min(outside, overhang(body.ground.bounds(), zone));
    if (outside > tolerance) {
        report.add(Rule::OutsideZone, {body.id},
                   Tr::tr("%1 is %2 outside its zone; it must be wholly %3.")
                       .arg(body.title(), report.length(outside), describeZone(table, layout, body, scouts, report)),
                   table.scenario.setup);
    } else if (someCover) {
        report.add(Rule::ScoutsCover, {body.id},
                   Tr::tr("%1 are Scouts, and should deploy in cover in their own half, such as %2.")
                       .arg(body.title(), someCover->title()));
    }
}

/// Reports \a body against the nearest of \a others, if that is nearer than it may be.
template<typename Other, typename Counts>
void checkKeptAway(const Table &table, const Body &body, const QList<Other> &others, Counts counts, Report &report)
{
    const QRectF nearby = withMargin(body.ground.bounds(), keepAway);
    const Other *nearest = nullptr;
    double shortest = keepAway - tolerance;
    for (const Other &other : others) {
        if (shortest == 0 || !counts(other) || !nearby.intersects(other.ground.bounds()))
            continue;
        if (const double gap = body.ground.gapTo(other.ground).length(); gap < shortest) {
            shortest = gap;
            nearest = &other;
        }
    }
    if (nearest) {
        report.add(Rule::TooClose, {body.id, nearest->id},
                   Tr::tr("%1 is %2 from %3; it must be at least %4 away.")
                       .arg(body.title(), report.length(shortest, keepAway), nearest->title(), report.length(keepAway)),
                   table.scenario.setup);
    }
}

void checkObjectiveHeld(const Table &table, const Terrain &objective, Report &report)
{
    const bool wall = isWall(Layout(table).typeOf(objective));
    const Footprint ground = footprint(objective);
    double nearest = qInf();
    for (const Body &body : table.bodies) {
        if (body.role == Role::Attacker)
            nearest = std::min(nearest,
                               wall ? body.ground.gapTo(ground).length() : body.ground.distanceTo(objective.centre));
    }
    if (nearest <= (wall ? touchingGap : 0) + tolerance)
        return;
    const QString demand
        = wall ? Tr::tr("An attacking unit must be within %1 of the wall.").arg(report.length(touchingGap))
               : Tr::tr("An attacking unit must cover the hill's centre.");
    report.add(
        Rule::ObjectiveUnheld, {objective.id},
        qIsInf(nearest)
            ? demand
            : Tr::tr("%1 The nearest is %2 from it.").arg(demand, report.length(nearest, wall ? touchingGap : 0)));
}

} // namespace

void checkDeployment(const Table &table, Report &report)
{
    const Layout layout(table);
    if (layout.deploysAtEdges() && layout.placesForce(Role::Attacker) && layout.placesForce(Role::Defender))
        checkEdges(table.scenario, layout, report);

    for (const Body &body : table.bodies) {
        checkOnBoard(table, body.id, body.title(), body.ground.bounds(), report);
        if (!layout.placesForce(body.role))
            continue;
        checkZone(table, layout, body, report);
        if (layout.hasCentralBuilding() && body.role == Role::Attacker && has(body.type, Talent::Scouts))
            checkKeptAway(table, body, table.pieces, [](const Terrain &piece) { return piece.objective; }, report);
        if (layout.setup() == SetupKind::Bridgehead && body.role == Role::Defender)
            checkKeptAway(
                table, body, table.bodies, [](const Body &other) { return other.role == Role::Attacker; }, report);
    }
    if (layout.bridgehead() && layout.fielded(Role::Attacker) && layout.placesForce(Role::Attacker))
        checkObjectiveHeld(table, *layout.bridgehead(), report);

    checkUnitOverlaps(table, report);
    checkUnitsInTerrain(table, report);
}

} // namespace fyrd::brytenwalda
