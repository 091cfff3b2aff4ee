#include "Layout.h"

#include "Report.h"
#include "model/base/Tr.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/table/Kinds.h"
#include "model/table/TermChecks.h"

namespace fyrd::brytenwalda {

namespace {

constexpr EnumIds<SetupKind, 8> setupIds{
    {"pitched-battle", "loot-and-plunder", "bridgehead", "relic-raiders", "ambush", "kidnapping", "free", "own"}};

template<typename Predicate>
QList<const Terrain *> piecesWhere(const Scenario &scenario, Predicate wanted)
{
    QList<const Terrain *> pieces;
    for (const Terrain &piece : scenario.terrain) {
        if (wanted(piece))
            pieces << &piece;
    }
    return pieces;
}

} // namespace

Layout::Layout(const GameSystem &game, const Scenario &scenario)
    : m_game(game)
    , m_scenario(scenario)
    , m_setup(setupIds.parse(scenario.setup).value_or(SetupKind::Free))
{
}

TerrainKind Layout::typeOf(const Terrain &piece) const
{
    return kindOf(m_game, m_scenario, piece);
}

QList<const Terrain *> Layout::objectives() const
{
    return piecesWhere(m_scenario, [this](const Terrain &piece) { return isObjective(piece); });
}

QList<const Terrain *> Layout::features() const
{
    return piecesWhere(m_scenario,
                       [this](const Terrain &piece) { return !isObjective(piece) && !typeOf(piece).isWay(); });
}

const Terrain *Layout::bridgehead() const
{
    if (m_setup != SetupKind::Bridgehead)
        return nullptr;
    const QList<const Terrain *> pieces = objectives();
    return pieces.size() == 1 && (isOpenHill(typeOf(*pieces[0])) || isWall(typeOf(*pieces[0]))) ? pieces[0] : nullptr;
}

QList<Quadrant> Layout::vacantQuadrants() const
{
    if (!hasQuadrantRule())
        return {};
    QList<Quadrant> vacant = Quadrant::all();
    for (const Terrain *piece : features()) {
        const bool isRiver = piece->isCourse() && typeOf(*piece).going == Going::Water;
        vacant.removeAll(Quadrant::at(m_scenario.board, isRiver ? piece->nodes.first() : middleOf(*piece)));
        if (isRiver)
            vacant.removeAll(Quadrant::at(m_scenario.board, piece->nodes.last()));
    }
    return vacant;
}

std::optional<QString> Layout::actionFault() const
{
    const AttackerAction &action = m_scenario.attackerAction;
    if (m_setup == SetupKind::Own && !action.items().isEmpty())
        return Tr::tr("In your own scenario the attacker neither swaps nor removes terrain.");
    if (m_setup == SetupKind::Ambush && !action.items().isEmpty())
        return Tr::tr("In an Ambush the attacker neither swaps nor removes terrain.");
    if (action.remove && action.swap)
        return Tr::tr("The attacker may swap two features or remove one, not both.");
    for (const ItemId &id : action.items()) {
        const Terrain *piece = findById(m_scenario.terrain, id);
        if (!piece)
            return Tr::tr("The attacker's action names “%1”, which is not a piece of terrain.").arg(id);
        if (isObjective(*piece))
            return Tr::tr("The objective can't be swapped or removed.");
        if (action.swap && piece->isCourse())
            return Tr::tr("A river, or anything else that winds, can be removed but not swapped.");
    }
    return std::nullopt;
}

const Force *Layout::fielded(Role role) const
{
    const Force *force = m_scenario.force(role);
    return force && !force->units.isEmpty() ? force : nullptr;
}

Edge Layout::middleLineParallel() const
{
    const Force *force = fielded(Role::Defender) ? fielded(Role::Defender) : fielded(Role::Attacker);
    return force ? force->edge : Edge::North;
}

QRectF Layout::middleBand(double reach) const
{
    const QRectF board = m_scenario.board.rect();
    return board
           & centredRect(runsEastWest(middleLineParallel()) ? QSizeF(board.width(), 2 * reach)
                                                            : QSizeF(2 * reach, board.height()),
                         board.center());
}

double Layout::distanceFromMiddleLine(QPointF point) const
{
    const QPointF offset = point - m_scenario.board.rect().center();
    return std::abs(runsEastWest(middleLineParallel()) ? offset.y() : offset.x());
}

QList<QRectF> Layout::zonesFor(Role role, bool scouts) const
{
    const Board &board = m_scenario.board;
    if (!placesForce(role))
        return {};
    if (deploysAtEdges())
        return {board.strip(m_scenario.force(role)->edge, zoneDepth)};
    if (m_setup == SetupKind::Ambush && role == Role::Defender)
        return {middleBand(scouts ? ambushedScoutsDepth : zoneDepth)};
    if (m_setup == SetupKind::Ambush)
        return {board.strip(middleLineParallel(), zoneDepth), board.strip(opposite(middleLineParallel()), zoneDepth)};
    if (const Terrain *objective = bridgehead()) {
        const Quadrant held = Quadrant::at(board, middleOf(*objective));
        return {(role == Role::Attacker ? held : held.diagonal()).rect(board)};
    }
    return {};
}

QList<SetupZone> Layout::drawnZones() const
{
    QList<SetupZone> zones;
    for (const Force &force : m_scenario.forces) {
        for (const QRectF &rect :
             m_scenario.waived.contains(outsideZone) ? QList<QRectF>() : zonesFor(force.role, false))
            zones << SetupZone{rect, nameOf(force.role), force.role};
    }
    if (m_setup == SetupKind::RelicRaiders && !m_scenario.waived.contains(idOf(Rule::RelicMarkers)))
        zones << SetupZone{middleBand(zoneDepth), Tr::tr("Relics")};
    return zones;
}

bool Layout::isCoverFor(Role role, const Terrain &piece) const
{
    const Board &board = m_scenario.board;
    const Edge edge = m_scenario.force(role)->edge;
    const QRectF half = board.strip(edge, (runsEastWest(edge) ? board.depth : board.width) / 2);
    return deploysAtEdges() && placesForce(role) && !piece.isCourse() && isCover(typeOf(piece))
           && overhang({piece.centre, piece.centre}, half) <= tolerance;
}

Footprint forbiddenGround(const Table::Piece &piece, bool mounted)
{
    return piece.type.going == Going::Water || keepsOut(piece.type.going, mounted) ? groundWithItsGoing(piece)
                                                                                   : Footprint();
}

Footprint roomFor(const Table &table, const Table::Body &body)
{
    const Layout layout(table);
    const bool scouts = has(body.type, Talent::Scouts);
    Footprint room = table.ownZonesOf(body.role);
    for (const QRectF &zone : layout.zonesFor(body.role, scouts))
        room = room.united(Footprint(cornersOf(zone)));
    for (const Table::Piece &piece : table.pieces) {
        if (scouts && layout.isCoverFor(body.role, piece))
            room = room.united(piece.ground);
    }

    for (const Table::Piece &piece : table.pieces) {
        const bool keptAway = scouts && body.role == Role::Attacker && layout.hasCentralBuilding() && piece.objective;
        room = room.subtracted(keptAway ? piece.ground.grown(keepAway) : forbiddenGround(piece, body.type.mounted));
    }
    for (const Table::Body &other : table.bodies) {
        if (layout.setup() == SetupKind::Bridgehead && other.role != body.role && layout.placesForce(Role::Defender))
            room = room.subtracted(other.ground.grown(keepAway));
    }
    return room;
}

} // namespace fyrd::brytenwalda
