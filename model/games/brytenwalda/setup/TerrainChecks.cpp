#include "Checks.h"
#include "model/base/Tr.h"
#include "model/game/GameSystem.h"
#include "model/table/Overlaps.h"

namespace fyrd::brytenwalda {

namespace {

constexpr QSizeF largestPiece(15, 25);
constexpr double narrowestCrossing = 3;
constexpr double widestCrossing = 6;
constexpr double objectiveLeeway = 1;

QList<ItemId> idsOfPieces(const QList<const Terrain *> &pieces)
{
    QList<ItemId> ids;
    for (const Terrain *piece : pieces)
        ids << piece->id;
    return ids;
}

void checkPlacement(const Scenario &scenario, const Layout &layout, Report &report)
{
    const QList<ItemId> features = idsOfPieces(layout.features());
    if (features.size() > maxFeatures && layout.limitsTerrain())
        report.add(
            Rule::TerrainCount, features,
            Tr::tr("There are %1 terrain features; at most %2 are allowed.").arg(features.size()).arg(maxFeatures));
    if (features.size() < 2 && layout.setup() == SetupKind::Free)
        report.add(Rule::TerrainCount, features,
                   Tr::tr("The table has %n terrain feature(s); it needs at least 2.", nullptr, int(features.size())));

    if (const QList<Quadrant> vacant = layout.vacantQuadrants(); vacant.size() > 1) {
        QStringList names;
        for (const Quadrant quadrant : vacant)
            names << quadrant.name();
        report.add(Rule::QuadrantsVacant, {},
                   Tr::tr("%1 quadrants have no feature (%2); at most 1 may be vacant.")
                       .arg(QString::number(vacant.size()), names.join(", ")));
    }

    if (const auto fault = layout.actionFault()) {
        QList<ItemId> items = scenario.attackerAction.items();
        items.removeIf([&](const ItemId &id) { return !findById(scenario.terrain, id); });
        items.removeDuplicates();
        report.add(Rule::AttackerAction, items, *fault,
                   layout.setup() == SetupKind::Ambush ? scenario.setup : QString());
    }
}

void checkSize(const Table::Piece &piece, Report &report)
{
    const QSizeF size = localBounds(piece).size();
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    if (shorter > largestPiece.width() + tolerance || longer > largestPiece.height() + tolerance)
        report.add(Rule::TerrainSize, {piece.id},
                   Tr::tr("%1 measures %2; a piece should fit within %3.")
                       .arg(piece.title(), report.size(size), report.size(largestPiece)));
}

void checkRiver(const Board &board, const Table::Piece &river, Report &report)
{
    const auto offEdge = [&](QPointF end) { return distance(end, nearestOnBorder(board.rect(), end)); };
    const double gap = std::max(offEdge(river.nodes.first()), offEdge(river.nodes.last()));
    const Quadrant source = Quadrant::at(board, river.nodes.first());
    const Quadrant mouth = Quadrant::at(board, river.nodes.last());
    if (gap > tolerance)
        report.add(Rule::RiverCourse, {river.id},
                   Tr::tr("%1 ends %2 from the board's edge; both ends must be on it.")
                       .arg(river.title(), report.length(gap)));
    else if (!source.adjoins(mouth))
        report.add(Rule::RiverCourse, {river.id},
                   Tr::tr("%1 enters in the %2 and leaves in the %3; it must leave by an adjacent quadrant.")
                       .arg(river.title(), source.name(), mouth.name()));

    if (river.crossings.isEmpty() || river.crossings.size() > 2)
        report.add(Rule::RiverCrossings, {river.id},
                   Tr::tr("%1 has %2 crossings; it needs 1 or 2.")
                       .arg(river.title(), QString::number(river.crossings.size())));
    for (const Crossing &crossing : river.crossings) {
        if (crossing.width < narrowestCrossing - tolerance || crossing.width > widestCrossing + tolerance)
            report.add(Rule::RiverCrossings, {river.id},
                       Tr::tr("%1 has a crossing %2 wide; it must be %3 to %4.")
                           .arg(river.title(),
                                report.length(crossing.width,
                                              std::clamp<double>(crossing.width, narrowestCrossing, widestCrossing)),
                                report.length(narrowestCrossing), report.length(widestCrossing)));
    }
}

void checkPieceOverlaps(const Table &table, Report &report)
{
    forEachOverlap(
        table.pieces,
        [](const Table::Piece &a, const Table::Piece &b) {
            // Hedges and walls must meet to enclose anything.
            const bool areFences = a.isCourse() && b.isCourse() && isWall(a.type) && isWall(b.type);
            return a.type.isWay() || b.type.isWay() || areFences || mayStandOn(a.type, b.type)
                   || mayStandOn(b.type, a.type);
        },
        [&](const Table::Piece &a, const Table::Piece &b) {
            report.add(Rule::TerrainOverlap, {a.id, b.id},
                       Tr::tr("%1 and %2 overlap by %3; only a wall, building or forest may stand on a hill.")
                           .arg(a.title(), b.title(), report.size(a.ground.intersected(b.ground).bounds().size())));
        });
}

void checkObjective(const Scenario &scenario, const Layout &layout, Report &report)
{
    const bool central = layout.hasCentralBuilding();
    if (!central && (layout.setup() != SetupKind::Bridgehead || layout.bridgehead()))
        return;
    const QList<const Terrain *> objectives = layout.objectives();
    const auto add = [&](const QString &message) {
        report.add(Rule::Objective, idsOfPieces(objectives), message, scenario.setup);
    };
    const QString wanted = central ? Tr::tr("a building in the centre") : Tr::tr("a hill or a wall");
    if (objectives.size() != 1)
        add(Tr::tr("%1 pieces are marked as the objective; there must be exactly 1, %2.")
                .arg(QString::number(objectives.size()), wanted));
    else if (!central || !isBuilding(layout.typeOf(*objectives[0])))
        add(Tr::tr("The objective must be %1.").arg(wanted));
    else if (const double offset = distance(objectives[0]->centre, scenario.board.rect().center());
             offset > objectiveLeeway + tolerance)
        add(Tr::tr("The objective is %1 from the board's centre; at most %2 is allowed.")
                .arg(report.length(offset, objectiveLeeway), report.length(objectiveLeeway)));
}

void checkRelics(const Scenario &scenario, const Layout &layout, Report &report)
{
    QList<Marker> relics = scenario.markers;
    relics.removeIf([](const Marker &marker) { return marker.kind != "relic"; });
    if (relics.size() != relicCount)
        report.add(
            Rule::RelicMarkers, idsOf(relics),
            Tr::tr("The table has %n relic(s); it needs exactly %1.", nullptr, int(relics.size())).arg(relicCount));
    for (auto relic = relics.cbegin(); relic != relics.cend(); ++relic) {
        if (const double offset = layout.distanceFromMiddleLine(relic->position); offset > zoneDepth + tolerance)
            report.add(Rule::RelicMarkers, {relic->id},
                       Tr::tr("A relic is %1 from the middle line; at most %2 is allowed.")
                           .arg(report.length(offset, zoneDepth), report.length(zoneDepth)));
        const auto gapTo = [&](const Marker &other) { return distance(relic->position, other.position); };
        const auto nearest = std::ranges::min_element(relics.cbegin(), relic, {}, gapTo);
        if (nearest != relic && gapTo(*nearest) < keepAway - tolerance)
            report.add(Rule::RelicMarkers, {nearest->id, relic->id},
                       Tr::tr("Two relics are %1 apart; they must be at least %2 apart.")
                           .arg(report.length(gapTo(*nearest), keepAway), report.length(keepAway)));
    }
}

} // namespace

void checkTerrain(const Table &table, Report &report)
{
    const Scenario &scenario = table.scenario;
    const Layout layout(table);
    checkPlacement(scenario, layout, report);
    for (const Table::Piece &piece : table.pieces) {
        const bool isRiver = piece.isCourse() && piece.type.going == Going::Water;
        if (!isRiver)
            checkOnBoard(table, piece.id, piece.title(),
                         piece.isCourse() ? piece.nodes.boundingRect() : piece.ground.bounds(), report);
        if (isRiver && layout.limitsTerrain())
            checkRiver(scenario.board, piece, report);
        else if (layout.limitsTerrain() && !piece.type.isWay())
            checkSize(piece, report);
    }
    if (layout.limitsTerrain())
        checkPieceOverlaps(table, report);
    if (scenario.goals.isEmpty())
        checkObjective(scenario, layout, report);
    checkMarkersOnBoard(table, report);
    checkOutlines(table, report);
    if (layout.setup() == SetupKind::RelicRaiders)
        checkRelics(scenario, layout, report);
}

} // namespace fyrd::brytenwalda
