#pragma once

#include "model/table/Area.h"
#include "model/table/Table.h"

namespace fyrd::brytenwalda {

// What a kind of terrain counts as follows from its look and its going, so a club's own kinds behave like the book's.

inline bool isHill(const TerrainKind &kind)
{
    return kind.look == TerrainLook::Hill || kind.look == TerrainLook::Rocks;
}
inline bool isOpenHill(const TerrainKind &kind)
{
    return isHill(kind) && kind.going == Going::Open;
}
inline bool isWall(const TerrainKind &kind)
{
    return kind.going == Going::Defensible;
}
inline bool isBuilding(const TerrainKind &kind)
{
    return kind.going == Going::Impassable
           && (kind.look == TerrainLook::Roof || kind.look == TerrainLook::Huts || kind.look == TerrainLook::Church);
}
/// Whether Scouts may deploy in such terrain.
inline bool isCover(const TerrainKind &kind)
{
    return isOpenHill(kind) || kind.going == Going::Difficult;
}
inline bool mayStandOn(const TerrainKind &upper, const TerrainKind &lower)
{
    return isOpenHill(lower) && (isWall(upper) || isBuilding(upper) || upper.look == TerrainLook::Trees);
}

/// Whether a unit may not so much as overlap such ground.
constexpr bool keepsOut(Going going, bool mounted)
{
    return going == Going::Impassable || (mounted && going == Going::Difficult);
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

} // namespace fyrd::brytenwalda
