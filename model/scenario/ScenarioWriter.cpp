#include "BattleJson.h"
#include "Scenario.h"
#include "ScenarioFile.h"
#include "Shapes.h"
#include "TermsFile.h"
#include "model/base/Files.h"
#include "model/base/JsonReader.h"
#include "model/base/JsonWriter.h"
#include "model/base/Numbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QMap>

#include <functional>

namespace fyrd {

namespace {

/// The most that indenting adds to \a value. Deep nesting can add gigabytes, so it is counted before it is done.
qint64 roomForIndenting(const QJsonValue &value, qint64 depth = 0)
{
    const qint64 line = 4 * (depth + 1) + 2;
    qint64 room = value.isArray() || value.isObject() ? line : 0;
    for (const auto &element : value.toArray())
        room += line + roomForIndenting(element, depth + 1);
    for (const auto &member : value.toObject())
        room += line + roomForIndenting(member, depth + 1);
    return room;
}

QByteArray bytesOf(const JsonWriter &json)
{
    const QJsonDocument document(json.object());
    const QByteArray compact = document.toJson(QJsonDocument::Compact);
    return compact.size() + roomForIndenting(json.object()) > maxFileSize ? compact : document.toJson();
}

QJsonObject writeTroopDesign(const TroopDesign &troop)
{
    return JsonWriter(troop.unknownKeys)
        .set("id", troop.id)
        .set("name", troop.name)
        .set("tier", troop.tier)
        .set("talents", QJsonArray::fromStringList(troop.talents))
        .object();
}

QJsonObject writeHero(const Hero &hero)
{
    return JsonWriter(hero.unknownKeys)
        .set("kind", hero.kind)
        .text("name", hero.name)
        .flag("mounted", hero.mounted)
        .ids("skills", hero.skills)
        .text("campaignId", hero.campaignId)
        .object();
}

QJsonObject writePrices(const Prices &prices)
{
    const auto writeEach = [](const QMap<QString, int> &byId) {
        QJsonObject json;
        for (const auto &[id, price] : byId.asKeyValueRange())
            json[id] = price;
        return json;
    };
    return prices == Prices() ? QJsonObject()
                              : QJsonObject{{"troops", writeEach(prices.troops)}, {"heroes", writeEach(prices.heroes)}};
}

QJsonObject writeAction(const AttackerAction &action)
{
    JsonWriter json(action.unknownKeys);
    if (action.remove)
        json.set("remove", *action.remove);
    if (action.swap)
        json.set("swap", QJsonArray{action.swap->first, action.swap->second});
    return json.object();
}

class ItemWriter {
public:
    explicit ItemWriter(LengthUnit unit)
        : m_scale(centimetresPer(unit))
    {
    }

    /// Rounded, so that neither arithmetic nor the trip through centimetres leaves noise in the file.
    double length(double centimetres) const { return roundedTo(centimetres / m_scale, 6); }

    QJsonObject terrain(const Terrain &piece) const
    {
        JsonWriter json(piece.unknownKeys);
        json.set("id", piece.id).set("kind", piece.kind).text("label", piece.label);
        json.flag("objective", piece.objective).flag("locked", piece.locked);
        if (piece.hasNodes())
            writeNodes(json, piece);
        if (piece.isCourse()) {
            json.set("width", readable(length(piece.breadth))).flag("deep", piece.deep).set("crossings", QJsonArray());
            return json.list("crossings", piece.crossings, std::bind_front(&ItemWriter::crossing, this)).object();
        }
        const QSizeF size
            = localBounds(piece).size().expandedTo(piece.hasNodes() ? QSizeF(tolerance, tolerance) : QSizeF());
        json.set("x", length(piece.centre.x())).set("y", length(piece.centre.y()));
        json.set("width", extent(size.width(), piece)).set("depth", extent(size.height(), piece));
        json.setUnless("shape", areaShapeIds(piece.shape), areaShapeIds(Shape::Rectangle));
        return json.setUnless("rotation", piece.rotation, 0).object();
    }

    QJsonObject marker(const Marker &marker) const
    {
        JsonWriter json(marker.unknownKeys);
        json.set("id", marker.id).set("kind", marker.kind).text("label", marker.label);
        json.set("x", length(marker.position.x())).set("y", length(marker.position.y()));
        json.flag("secret", marker.secret).text("knownTo", marker.knownTo ? roleIds(*marker.knownTo) : QString());
        json.text("carriedBy", marker.carriedBy).flag("found", marker.found);
        json.setUnless("look", tokenLookIds(marker.look), tokenLookIds(TokenLook::Plain));
        json.setUnless("pace", marker.pace > 0 ? readable(length(marker.pace)) : 0, 0)
            .text("takenBy", marker.takenBy ? roleIds(*marker.takenBy) : QString());
        return json.list("line", marker.line, std::bind_front(&ItemWriter::point, this))
            .flag("locked", marker.locked)
            .object();
    }

    QJsonObject zone(const Zone &zone) const
    {
        JsonWriter json(zone.unknownKeys);
        json.set("id", zone.id)
            .text("label", zone.label)
            .list("points", zone.outline, std::bind_front(&ItemWriter::point, this));
        return json.text("deploys", zone.deploys ? roleIds(*zone.deploys) : QString())
            .flag("locked", zone.locked)
            .object();
    }

    /// Writes all but the role and the edge, which a warband's file doesn't have.
    JsonWriter force(const Force &force) const
    {
        JsonWriter json(force.unknownKeys);
        json.set("faction", force.faction).text("name", force.name).text("briefing", force.briefing);
        json.ids("skills", force.skills).ids("spentSkills", force.spentSkills).text("campaignId", force.campaignId);
        json.flag("secretReserves", force.secretReserves).set("budget", force.budget).set("units", QJsonArray());
        json.setUnless("arrivalsPerTurn", force.arrivalsPerTurn, 0).list("commands", force.commands, writeCommand);
        return json.list("units", force.units, std::bind_front(&ItemWriter::unit, this));
    }

private:
    QJsonArray point(QPointF point) const { return {length(point.x()), length(point.y())}; }

    /// Rounding must not take a width to 0, nor an outline's span past what the reader accepts.
    static double readable(double extent) { return std::clamp(extent, 1e-6, JsonReader::aboveZero.max); }

    /// What is derived from nodes needs no more than a hundredth of a millimetre.
    double derivedLength(double centimetres) const
    {
        return std::clamp(roundedTo(centimetres / m_scale, 3), JsonReader::anyNumber.min, JsonReader::anyNumber.max);
    }
    double extent(double centimetres, const Terrain &piece) const
    {
        return readable(piece.curved ? derivedLength(centimetres) : length(centimetres));
    }

    void writeNodes(JsonWriter &json, const Terrain &piece) const
    {
        const auto exact = std::bind_front(&ItemWriter::point, this);
        const auto derived
            = [this](QPointF point) { return QJsonArray{derivedLength(point.x()), derivedLength(point.y())}; };
        if (piece.curved)
            json.list("curveThrough", piece.nodes, exact).list("points", localOutline(piece), derived);
        else
            json.list("points", piece.nodes, exact);
    }

    QJsonObject crossing(const Crossing &crossing) const
    {
        return JsonWriter(crossing.unknownKeys)
            .set("kind", crossingKindIds(crossing.kind))
            .set("at", crossing.at)
            .set("width", readable(length(crossing.width)))
            .object();
    }

    QJsonObject unit(const Unit &unit) const
    {
        JsonWriter json(unit.unknownKeys);
        json.set("id", unit.id).set("troop", unit.troop).text("name", unit.name).set("models", unit.models);
        json.setUnless("front", unit.front, Unit::defaultFront).list("heroes", unit.heroes, writeHero);
        json.setUnless("facing", unit.facing, 0).flag("locked", unit.locked);
        json.ids("skills", unit.skills).text("campaignId", unit.campaignId).text("command", unit.command);
        json.setUnless("battleState", writeUnitState(unit.state), QJsonObject());
        if (unit.arrives)
            json.set("arrives", writeArrival(*unit.arrives));
        if (unit.position)
            json.set("x", length(unit.position->x())).set("y", length(unit.position->y())).set("facing", unit.facing);
        return json.object();
    }

    double m_scale;
};

} // namespace

QByteArray serialise(const Scenario &scenario)
{
    const Board &board = scenario.board;
    const ItemWriter items(board.unit);
    QJsonObject rulings;
    for (const auto &[id, reading] : scenario.rulings.asKeyValueRange())
        rulings[id] = reading;

    JsonWriter json(scenario.unknownKeys);
    json.set("format", scenarioFormat).set("version", scenarioFormatVersion);
    json.set("system", scenario.system).set("setup", scenario.setup);
    json.set("title", scenario.title).text("author", scenario.author).text("briefing", scenario.briefing);
    json.text("specialRules", scenario.specialRules)
        .text("victory", scenario.victory)
        .setUnless("turns", scenario.turns, 0);
    json.set("board", JsonWriter(board.unknownKeys)
                          .set("width", items.length(board.width))
                          .set("depth", items.length(board.depth))
                          .set("unit", lengthUnitIds(board.unit))
                          .object());
    json.list("terrain", scenario.terrain, std::bind_front(&ItemWriter::terrain, items));
    json.setUnless("attackerAction", writeAction(scenario.attackerAction), QJsonObject());
    json.list("markers", scenario.markers, std::bind_front(&ItemWriter::marker, items));
    json.list("forces", scenario.forces, [&](const Force &force) {
        return items.force(force).set("role", roleIds(force.role)).set("edge", edgeIds(force.edge)).object();
    });
    QJsonObject carried;
    for (const auto &[path, bytes] : scenario.carriedGame.asKeyValueRange())
        carried[path] = QString::fromUtf8(bytes);
    json.setUnless("carriedGame", carried, QJsonObject());
    json.list("customTroops", scenario.customTroops, writeTroopDesign);
    json.list("customTerrain", scenario.customTerrain,
              [&](const TerrainKind &kind) { return kind.toJson(board.unit); });
    json.list("zones", scenario.zones, std::bind_front(&ItemWriter::zone, items))
        .list("goals", scenario.goals, writeGoal);
    json.setUnless("ending", writeEnding(scenario.ending), QJsonObject());
    json.list("effects", scenario.effects,
              [&](const Effect &effect) { return writeEffect(effect, centimetresPer(board.unit)); });
    json.list("groups", scenario.groups,
              [](const QList<ItemId> &ids) { return JsonWriter({}).ids("items", ids).object(); });
    json.list("labels", scenario.labelOffsets.keys(), [&](const ItemId &id) {
        const QPointF offset = scenario.labelOffsets[id];
        return QJsonObject{{"item", id}, {"x", items.length(offset.x())}, {"y", items.length(offset.y())}};
    });
    json.ids("waived", scenario.waived);
    json.setUnless("pricesWhenSaved", writePrices(scenario.pricesWhenSaved), QJsonObject());
    if (scenario.battle)
        json.set("battleState", writeBattle(*scenario.battle));
    return bytesOf(json.setUnless("rulings", rulings, QJsonObject()));
}

QByteArray serialise(const Warband &warband)
{
    JsonWriter json = ItemWriter(LengthUnit::Centimetre).force(warband.force);
    json.set("format", warbandFormat).set("version", scenarioFormatVersion).set("system", warband.system);
    json.setUnless("pricesWhenSaved", writePrices(warband.pricesWhenSaved), QJsonObject());
    return bytesOf(json.list("customTroops", warband.customTroops, writeTroopDesign));
}

} // namespace fyrd
