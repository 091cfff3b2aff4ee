#pragma once

#include "model/scenario/Length.h"

#include <QJsonObject>
#include <QSizeF>

namespace fyrd {

class JsonReader;

/// A course is a line with a breadth, such as a river.
enum class Shape { Rectangle, Ellipse, Polygon, Course };

enum class Going { Open, Difficult, Impassable, Defensible, Water };
/// The ways in which the painter can draw a piece. A game's kinds of terrain each choose one.
enum class TerrainLook {
    Hill,
    Rocks,
    Trees,
    Reeds,
    Furrows,
    Roof,
    Crag,
    Water,
    Stones,
    Stakes,
    Pits,
    Boards,
    Track,
    Gully,
    Bank,
    Bushes,
    Huts,
    Shallows,
    Road,
    Hedge,
    Palisade,
    Church,
    Tents
};

inline constexpr EnumIds<Shape, 4> kindShapeIds{{"rectangle", "ellipse", "polygon", "course"}};
inline constexpr EnumIds<Going, 5> goingIds{{"open", "difficult", "impassable", "defensible", "water"}};
inline constexpr EnumIds<TerrainLook, 23> terrainLookIds{{"hill",  "rocks", "trees",    "reeds",  "furrows", "roof",
                                                          "crag",  "water", "stones",   "stakes", "pits",    "boards",
                                                          "track", "gully", "bank",     "bushes", "huts",    "shallows",
                                                          "road",  "hedge", "palisade", "church", "tents"}};

QString nameOf(Going going);

struct TerrainKind {
    QString id;
    QString name;
    QString article;
    TerrainLook look = TerrainLook::Hill;
    Going going = Going::Open;
    bool blocksSight = false;
    Shape shape = Shape::Rectangle; ///< The shape and the size are those of a new piece.
    QSizeF size; ///< A course has only a width, its breadth.
    QJsonObject unknownKeys;

    // A game's system.json and a scenario's customTerrain spell it alike.
    static TerrainKind read(JsonReader &json, LengthUnit unit);
    QJsonObject toJson(LengthUnit unit) const;

    /// A road or a track, which only shows the way, and may run over anything.
    bool isWay() const { return shape == Shape::Course && going == Going::Open && !blocksSight; }

    bool operator==(const TerrainKind &) const = default;
};

} // namespace fyrd
