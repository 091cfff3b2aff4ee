#pragma once

#include "model/game/Catalogue.h"
#include "model/game/Troop.h"
#include "model/scenario/Shapes.h"

namespace fyrd {

class GameSystem;

struct Zone {
    QRectF rect;
    QString label;
    std::optional<Role> role; ///< Empty if it is for markers, or for both sides.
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

    /// Its models are those that are left, and its skills those of the unit and its force that aren't spent.
    struct Body : Unit {
        Role role = Role::Attacker;
        Troop type;
        Footprint ground;
        QString leaderKind; ///< The kind of hero that leads a force in this game.

        QString title() const { return nameOr(type.name); }
        QPointF centre() const { return *position; }
    };

    static constexpr double markerSize = 2.2;

    /// The scenario must be one that its game accepts.
    Table(const GameSystem &game, const Scenario &scenario);

    /// A piece's flag means nothing in a set-up that has no objective.
    bool isObjective(const Terrain &piece) const;
    /// What one side may know: no secret markers, and nothing of the other force but its role and edge.
    Table seenBy(Role role) const;
    /// The outline of any item on the table. A marker's is a token's.
    Footprint groundOf(const ItemId &id) const;
    /// Whether \a ids is a single marker that is there for its text.
    bool isOneWriting(const QList<ItemId> &ids) const;
    /// The topmost, or null.
    const Body *bodyAt(QPointF point) const;
    /// "Hill and Gebur", for pieces and units.
    QString titlesOf(const QList<ItemId> &ids) const;

    const GameSystem *game;
    Scenario scenario;
    QList<Piece> pieces;
    QList<Piece> ghosts; ///< The pieces that the attacker swapped or removed, where the defender had put them.
    QList<Body> bodies; ///< The units that are deployed, and not destroyed.
    QList<Zone> zones;
};

/// Whether the scenario's game lets the attacker's swap or removal be applied.
bool actionApplies(const GameSystem &game, const Scenario &scenario);
/// Exchanges the centres of the two pieces that the attacker swaps. Doing so twice changes nothing.
void exchangeSwapped(Scenario &scenario);

} // namespace fyrd
