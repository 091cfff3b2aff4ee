#include "model/scenario/TerrainKind.h"

#include "model/base/JsonReader.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

namespace fyrd {

QString nameOf(Going going)
{
    switch (going) {
    case Going::Open: return Tr::tr("open ground");
    case Going::Difficult: return Tr::tr("difficult");
    case Going::Impassable: return Tr::tr("impassable");
    case Going::Defensible: return Tr::tr("defensible");
    case Going::Water: return Tr::tr("must be waded, but at a crossing");
    }
    return {};
}

TerrainKind TerrainKind::read(JsonReader &json, LengthUnit unit)
{
    TerrainKind kind{json.id("id"),
                     json.text("name"),
                     json.optionalText("article"),
                     json.choice("look", terrainLookIds),
                     json.choice("going", goingIds),
                     json.flag("blocksSight"),
                     json.choice("shape", kindShapeIds, Shape::Rectangle)};
    const auto side = [&](const char *key) { return json.number(key, {0, 1000, true}) * centimetresPer(unit); };
    kind.size.setWidth(side("width"));
    kind.size.setHeight(kind.shape == Shape::Course ? kind.size.width() : side("depth"));
    kind.unknownKeys = json.unread();
    return kind;
}

QJsonObject TerrainKind::toJson(LengthUnit unit) const
{
    QJsonObject json = unknownKeys;
    json["id"] = id;
    json["name"] = name;
    json["article"] = article;
    json["look"] = terrainLookIds(look);
    json["going"] = goingIds(going);
    json["blocksSight"] = blocksSight;
    json["shape"] = kindShapeIds(shape);
    const auto side
        = [unit](double centimetres) { return std::max(1e-6, roundedTo(centimetres / centimetresPer(unit), 6)); };
    json["width"] = side(size.width());
    if (shape != Shape::Course)
        json["depth"] = side(size.height());
    return json;
}

} // namespace fyrd
