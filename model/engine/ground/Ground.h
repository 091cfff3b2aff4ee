#pragma once

#include "model/table/Area.h"
#include "model/table/Table.h"

namespace fyrd {

// Terrain acts by its look and its going, so a club's own kinds behave like the book's.

inline bool isHill(const TerrainKind &kind)
{
    return kind.look == TerrainLook::Hill || kind.look == TerrainLook::Rocks;
}
/// Whether a unit may not so much as overlap such ground.
constexpr bool keepsOut(Going going, bool shunsDifficult)
{
    return going == Going::Impassable || (shunsDifficult && going == Going::Difficult);
}
/// The piece's footprint; or, of a river, what is left of that without the crossings.
Footprint groundWithItsGoing(const Table::Piece &piece);

/// A piece of terrain, as the rules of a battle know it.
struct Patch {
    Area area;
    QPointF centre;
    Going going = Going::Open;
    bool blocksSight = false;
    bool isHill = false;
    int piece = 0; ///< The patch's index among the table's pieces.
    bool isDeep = false; ///< Water that no path may enter. A unit may still overhang it, as it must to use a bridge.
};

/// The board and its terrain.
struct Ground {
    /// Leaves out the terrain that is wholly outside \a region.
    static Ground of(const Table &table, const QRectF &region);

    QRectF board;
    std::vector<Patch> patches;
    // In a fight that is fought away from the map, the players say who has these.
    std::optional<Role> agreedUphill;
    std::optional<Role> agreedBehindWall;
};

/// Whatever is in the way, as the reader knows it.
struct Obstacle {
    QString title;
    QString article;
};

} // namespace fyrd
