#pragma once

#include "model/game/GameSystem.h"
#include "model/games/brytenwalda/rules/Position.h"
#include "model/table/SetupRules.h"

namespace fyrd::brytenwalda {

enum class SetupKind { PitchedBattle, LootAndPlunder, Bridgehead, RelicRaiders, Ambush, Kidnapping, Free, Own };

// Limits, in centimetres.
inline constexpr double zoneDepth = 10;
inline constexpr double ambushedScoutsDepth = 20;
inline constexpr double keepAway
    = 15; ///< Scouts from the objective, defenders from a bridgehead, relics from one another.
inline constexpr int maxFeatures = 4;
inline constexpr int relicCount = 3;

/// What a scenario's set-up asks of its table. The scenario must outlive the layout.
class Layout {
public:
    Layout(const GameSystem &game, const Scenario &scenario);
    explicit Layout(const Table &table)
        : Layout(*table.game, table.scenario)
    {
    }

    SetupKind setup() const { return m_setup; }
    bool hasCentralBuilding() const { return m_setup == SetupKind::LootAndPlunder || m_setup == SetupKind::Kidnapping; }
    bool hasQuadrantRule() const
    {
        return limitsTerrain() && m_setup != SetupKind::Free && m_setup != SetupKind::Ambush;
    }
    /// Whether the book's limits on the number, size and course of the pieces apply.
    bool limitsTerrain() const { return m_setup != SetupKind::Own; }
    /// Whether the set-up says where \a role deploys, which it doesn't if the side has zones of its own.
    bool placesForce(Role role) const { return !m_scenario.hasOwnZones(role); }
    /// Whether the forces deploy at their own edges, with Scouts free to take cover instead.
    bool deploysAtEdges() const { return m_setup != SetupKind::Bridgehead && m_setup != SetupKind::Ambush; }

    bool isObjective(const Terrain &piece) const
    {
        return piece.objective && (hasCentralBuilding() || m_setup == SetupKind::Bridgehead);
    }
    QList<const Terrain *> objectives() const;
    QList<const Terrain *> features() const;
    /// Null unless this is a Bridgehead with exactly one objective, of the right kind.
    const Terrain *bridgehead() const;
    /// Empty in a set-up that doesn't care.
    QList<Quadrant> vacantQuadrants() const;
    /// Why the attacker's swap or removal isn't allowed.
    std::optional<QString> actionFault() const;

    TerrainKind typeOf(const Terrain &piece) const;
    /// Null if there is no such force, or it has no units.
    const Force *fielded(Role role) const;
    /// The part of the board within \a reach of the middle line.
    QRectF middleBand(double reach) const;
    double distanceFromMiddleLine(QPointF point) const;
    /// A unit must be wholly within one of these. There are none for a side with zones of its own, nor in a
    /// Bridgehead that lacks its objective.
    QList<QRectF> zonesFor(Role role, bool scouts) const;
    QList<SetupZone> drawnZones() const;
    /// Whether Scouts of \a role may deploy in \a piece.
    bool isCoverFor(Role role, const Terrain &piece) const;

private:
    Edge middleLineParallel() const;

    const GameSystem &m_game;
    const Scenario &m_scenario;
    SetupKind m_setup;
};

/// The ground that a unit may not overlap because of \a piece; empty if there is none.
Footprint forbiddenGround(const Table::Piece &piece, bool mounted);
Footprint roomFor(const Table &table, const Table::Body &body);

} // namespace fyrd::brytenwalda
