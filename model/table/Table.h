#pragma once

#include "model/game/Catalogue.h"
#include "model/game/Troop.h"
#include "model/scenario/Shapes.h"

#include <QHash>

namespace fyrd {

class GameSystem;

/// A part of the board that the set-up marks out.
struct SetupZone {
    QRectF rect;
    QString label;
    std::optional<Role> role; ///< Empty if the zone is for markers, or for both sides.
};

/// A scenario as it stands on the table: the attacker's action applied, its ids looked up and its footprints worked
/// out.
struct Table {
    struct Piece : Terrain {
        TerrainKind type;
        Footprint ground;

        QString title() const { return label.isEmpty() ? type.name : label; }
        /// The ground follows from the rest.
        bool operator==(const Piece &other) const { return Terrain::operator==(other) && type == other.type; }
    };

    /// A unit as it now stands: the models that are left, and its own and its force's skills that aren't spent.
    struct Body : Unit {
        Role role = Role::Attacker;
        Troop type;
        Footprint ground;
        QString leaderKind; ///< The kind of hero that leads a force in this game.
        int commandIndex = 0; ///< The place of the unit's command among its force's.
        int modelsAtStart = 0; ///< It may be left at 0 for a unit that is whole.

        QString title() const { return nameOr(type.name); }
        QPointF centre() const { return *position; }
    };

    /// One of the scenario's own zones.
    struct Region : Zone {
        Footprint ground;
        QString title;
    };

    /// Units of one side that arrive on the same terms.
    struct Entry {
        Role role = Role::Attacker;
        Arrival arrival;
        QList<ItemId> units;
        QList<QLineF> arrows; ///< One for their zone, or for each edge. There is none if their zone is gone.
    };

    static constexpr double markerSize = MarkerKind::sizeOf(MarkerLook::Pin);

    /// The scenario must be one that its game accepts.
    Table(const GameSystem &game, const Scenario &scenario);

    /// A piece's flag means nothing in a set-up that has no objective.
    bool isObjective(const Terrain &piece) const;
    /// Whether \a marker is a token, and not the set-up's prize, which has rules of its own.
    bool isPlainToken(const Marker &marker) const;
    /// What one side may know: its own secrets, and nothing of the other force but its edge and any open reserves.
    /// With no \a role it is what both may know: the two forces, but no secret, and neither side's briefing.
    Table seenBy(std::optional<Role> role) const;
    /// What the player of one of a side's commands may know: all that the side does, but the others' briefings.
    Table seenBy(Role role, const QString &command) const;

    /// The short name of each item in print: 1, 2... for terrain, then on for markers; A1... and D1... for units.
    /// They are the same for every reader, and secrets come last, so that no gap gives one away.
    QHash<ItemId, QString> tags() const;
    /// Keeps the tags of \a original, the table that this one was derived from.
    void fixTags(const Table &original) { m_tags = original.tags(); }
    /// The ground of a zone or a piece that is on the table; or null.
    const Footprint *placeOf(const ItemId &id) const;
    /// The ground of all the scenario's own zones in which \a role deploys.
    Footprint ownZonesOf(Role role) const;
    /// The outline of any item on the table. A marker's is a token's.
    Footprint groundOf(const ItemId &id) const;
    /// Whether \a ids is a single marker that is there for its text.
    bool isSingleTextMarker(const QList<ItemId> &ids) const;
    /// The topmost unit, or null.
    const Body *bodyAt(QPointF point) const;
    /// The title of a piece, a zone, a marker or a unit; or empty, if there is none that the reader may know of.
    QString titleOf(const ItemId &id) const;
    /// The titles of all pieces, zones, markers and units. Namesakes are followed by their tags.
    QHash<ItemId, QString> distinctTitles() const;
    /// "Hill and Gebur".
    QString titlesOf(const QList<ItemId> &ids) const;

    const GameSystem *game;
    Scenario scenario;
    QList<Piece> pieces;
    QList<Piece> ghosts; ///< The pieces that the attacker swapped or removed, where the defender had put them.
    QList<Body> bodies; ///< The units that are deployed, and not destroyed.
    QList<SetupZone> setupZones; ///< Only the zones that still apply.
    QList<Region> regions;
    QList<Entry> entries;

private:
    void gatherEntries();
    void forgetReserves(Force &force);
    void forgetMarkers(std::optional<Role> reader);

    // What seenBy() keeps of the whole table.
    QHash<ItemId, QString> m_tags;
    QHash<ItemId, QString> m_enemyTitles;
};

/// Whether the scenario's game lets the attacker's swap or removal be applied.
bool actionApplies(const GameSystem &game, const Scenario &scenario);
/// Exchanges the centres of the two pieces that the attacker swaps. Doing so twice changes nothing.
void exchangeSwapped(Scenario &scenario);

} // namespace fyrd
