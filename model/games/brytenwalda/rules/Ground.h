#pragma once

#include "model/engine/ground/Ground.h"

namespace fyrd::brytenwalda {

// What a kind of terrain counts as in Brytenwalda.

/// A unit touches a piece, a marker or an edge within this many centimetres.
inline constexpr double touchingGap = TermLengths().touch;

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

} // namespace fyrd::brytenwalda
