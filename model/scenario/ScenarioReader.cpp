#include "BattleJson.h"
#include "Scenario.h"
#include "ScenarioFile.h"
#include "Shapes.h"
#include "TermsFile.h"
#include "model/base/JsonReader.h"
#include "model/base/Tr.h"

#include <QMap>
#include <QSet>

namespace fyrd {

namespace {

void readHeader(JsonReader &json, const QString &format)
{
    if (json.optionalText("format").trimmed().toLower() != format)
        json.fail("format", Tr::tr("must be “%1”: this is some other kind of file").arg(format));
    const int version = json.integer("version", 1, 1'000'000);
    if (version > scenarioFormatVersion)
        json.fail("version", Tr::tr("is %1, but this Fyrd reads up to version %2: the file needs a newer Fyrd")
                                 .arg(version)
                                 .arg(scenarioFormatVersion));
}

TroopDesign readTroopDesign(JsonReader &json)
{
    return {json.id("id"), json.text("name"), json.id("tier"), json.ids("talents"), json.unread()};
}

QList<TroopDesign> readCustomTroops(JsonReader &json)
{
    const QList<TroopDesign> troops = json.list("customTroops", readTroopDesign, Scenario::maxCustomKinds);
    if (idsOf(troops).removeDuplicates() > 0)
        json.fail("customTroops", Tr::tr("has two troops with the same id"));
    return troops;
}

Hero readHero(JsonReader &json)
{
    return {json.id("kind"),    json.optionalText("name"),       json.flag("mounted"),
            json.ids("skills"), json.optionalText("campaignId"), json.unread()};
}

Board readBoard(JsonReader json)
{
    Board board;
    board.unit = json.choice("unit", lengthUnitIds);
    const double scale = centimetresPer(board.unit);
    const auto side = [&](const QString &key) {
        const double length = json.number(key, JsonReader::aboveZero) * scale;
        if (length < Board::minSide - tolerance || length > Board::maxSide + tolerance)
            json.fail(key,
                      Tr::tr("must be from %1 to %2")
                          .arg(formatLength(Board::minSide, board.unit), formatLength(Board::maxSide, board.unit)));
        return length;
    };
    board.width = side("width");
    board.depth = side("depth");
    board.unknownKeys = json.unread();
    return board;
}

AttackerAction readAction(JsonReader json)
{
    AttackerAction action;
    if (json.has("remove"))
        action.remove = json.text("remove");
    if (json.has("swap")) {
        const QStringList pair = json.texts("swap");
        if (pair.size() != 2)
            json.fail("swap", Tr::tr("must be a list of two ids"));
        action.swap = {pair.value(0), pair.value(1)};
    }
    action.unknownKeys = json.unread();
    return action;
}

Prices readPrices(JsonReader &file)
{
    if (!file.has("pricesWhenSaved"))
        return {};
    JsonReader json = file.object("pricesWhenSaved");
    const auto readEach = [](JsonReader prices) {
        QMap<QString, int> byId;
        for (const QString &id : prices.unread().keys())
            byId.insert(id, prices.integer(id, -Force::maxBudget, Force::maxBudget));
        return byId;
    };
    return {readEach(json.object("troops")), readEach(json.object("heroes"))};
}

Rulings readRulings(JsonReader json)
{
    Rulings rulings;
    for (const QString &key : json.unread().keys())
        rulings.insert(key, json.id(key));
    return rulings;
}

/// Reads what stands on a board, converting its lengths and watching its ids.
class ItemReader {
public:
    explicit ItemReader(LengthUnit unit)
        : m_scale(centimetresPer(unit))
    {
    }

    Terrain terrain(JsonReader &json)
    {
        Terrain piece{.id = itemId(json), .kind = json.id("kind"), .label = json.optionalText("label")};
        if (piece.kind == "river" || (json.has("points") && !json.has("shape") && !json.has("x")))
            readCourse(json, piece);
        else
            readArea(json, piece);
        piece.objective = json.flag("objective");
        piece.locked = json.flag("locked");
        piece.unknownKeys = json.unread();
        return piece;
    }

    Marker marker(JsonReader &json)
    {
        return {itemId(json),
                json.id("kind"),
                json.optionalText("label"),
                position(json),
                json.flag("secret"),
                json.optionalChoice("knownTo", roleIds),
                json.has("line") ? points(json, "line", 2) : QPolygonF(),
                json.flag("locked"),
                json.optionalText("carriedBy"),
                json.flag("found"),
                json.choice("look", tokenLookIds, TokenLook::Plain),
                m_scale * json.number("pace", JsonReader::aboveZero, 0),
                json.optionalChoice("takenBy", roleIds),
                json.unread()};
    }

    Zone zone(JsonReader &json)
    {
        return {itemId(json),
                json.optionalText("label"),
                points(json, "points", 3),
                json.optionalChoice("deploys", roleIds),
                json.flag("locked"),
                json.unread()};
    }

    std::pair<ItemId, QPointF> labelOffset(JsonReader &json) const { return {json.text("item"), position(json)}; }

    /// Reads all but the role and the edge, which a warband's file doesn't have.
    Force force(JsonReader &json)
    {
        return {.faction = json.id("faction"),
                .name = json.optionalText("name"),
                .briefing = json.optionalText("briefing"),
                .budget = json.integer("budget", 0, Force::maxBudget),
                .units = json.list("units", [this](JsonReader &each) { return unit(each); }),
                .secretReserves = json.flag("secretReserves"),
                .skills = json.ids("skills"),
                .spentSkills = json.ids("spentSkills"),
                .campaignId = json.optionalText("campaignId"),
                .arrivalsPerTurn = json.integer("arrivalsPerTurn", 1, int(Scenario::maxItems), 0),
                .commands = readCommands(json),
                .unknownKeys = json.unread()};
    }

private:
    ItemId itemId(JsonReader &json)
    {
        const ItemId id = json.text("id");
        if (id.isEmpty())
            json.fail("id", Tr::tr("must not be empty"));
        if (m_ids.contains(id))
            json.fail("id", Tr::tr("is “%1”, which another item already has").arg(id));
        if (m_ids.size() == Scenario::maxItems)
            json.fail("id", Tr::tr("is past the limit of %L1 items on a board").arg(Scenario::maxItems));
        m_ids.insert(id);
        return id;
    }

    double extent(JsonReader &json, const QString &key) const
    {
        return json.number(key, JsonReader::aboveZero) * m_scale;
    }

    QPointF position(JsonReader &json) const
    {
        const double x = json.number("x");
        return QPointF(x, json.number("y")) * m_scale;
    }

    QPolygonF points(JsonReader &json, const QString &key, int fewest) const
    {
        return QTransform::fromScale(m_scale, m_scale).map(json.points(key, fewest));
    }

    void readNodes(JsonReader &json, Terrain &piece) const
    {
        const int fewest = piece.isCourse() ? 2 : 3;
        piece.nodes = points(json, "points", fewest);
        if (!json.has("curveThrough"))
            return;
        // The points are the truth. If something else has changed them, the curve's nodes are out of date.
        const QPolygonF nodes = points(json, "curveThrough", fewest);
        const auto agree = [](QPointF a, QPointF b) { return distance(a, b) < tolerance; };
        if (std::ranges::equal(curveThrough(nodes, !piece.isCourse()), piece.nodes, agree)) {
            piece.nodes = nodes;
            piece.curved = true;
        }
    }

    void readCourse(JsonReader &json, Terrain &piece) const
    {
        piece.shape = Shape::Course;
        readNodes(json, piece);
        piece.breadth = extent(json, "width");
        piece.deep = json.flag("deep");
        piece.crossings = json.list(
            "crossings",
            [this](JsonReader &each) {
                return Crossing{each.choice("kind", crossingKindIds), each.number("at", {0, 1}), extent(each, "width"),
                                each.unread()};
            },
            Terrain::maxCrossings);
    }

    void readArea(JsonReader &json, Terrain &piece) const
    {
        piece.shape = json.choice("shape", areaShapeIds, Shape::Rectangle);
        piece.centre = position(json);
        piece.rotation = json.number("rotation", JsonReader::anyNumber, 0);
        if (piece.shape == Shape::Polygon) {
            readNodes(json, piece);
            for (const char *derived : {"width", "depth"})
                json.number(derived, JsonReader::aboveZero, 1);
        } else {
            piece.size.setWidth(extent(json, "width"));
            piece.size.setHeight(extent(json, "depth"));
        }
    }

    Unit unit(JsonReader &json)
    {
        return {.id = itemId(json),
                .troop = json.id("troop"),
                .name = json.optionalText("name"),
                .models = json.integer("models", 1, Unit::maxModels),
                .front = json.integer("front", 1, Unit::maxModels, Unit::defaultFront),
                .heroes = json.list("heroes", readHero, Unit::maxHeroes),
                .position = json.has("x") || json.has("y") ? std::optional(position(json)) : std::nullopt,
                .arrives = json.has("arrives") ? std::optional(readArrival(json.object("arrives"))) : std::nullopt,
                .facing = json.number("facing", JsonReader::anyNumber, 0),
                .locked = json.flag("locked"),
                .skills = json.ids("skills"),
                .campaignId = json.optionalText("campaignId"),
                .command = json.optionalText("command"),
                .state = json.has("battleState") ? readUnitState(json.object("battleState")) : UnitState(),
                .unknownKeys = json.unread()};
    }

    double m_scale;
    QSet<ItemId> m_ids;
};

Scenario readScenario(JsonReader &json)
{
    readHeader(json, scenarioFormat);
    Scenario scenario{.system = json.id("system"),
                      .setup = json.id("setup"),
                      .title = json.text("title"),
                      .author = json.optionalText("author"),
                      .briefing = json.optionalText("briefing"),
                      .specialRules = json.optionalText("specialRules"),
                      .victory = json.optionalText("victory"),
                      .turns = json.integer("turns", 0, Scenario::maxTurns, 0),
                      .board = readBoard(json.object("board"))};

    ItemReader items(scenario.board.unit);
    scenario.terrain = json.list("terrain", [&](JsonReader &each) { return items.terrain(each); });
    scenario.markers = json.list("markers", [&](JsonReader &each) { return items.marker(each); });
    scenario.zones = json.list("zones", [&](JsonReader &each) { return items.zone(each); }, Scenario::maxTerms);
    QList<Role> roles;
    scenario.forces = json.list("forces", [&](JsonReader &each) {
        const Role role = each.choice("role", roleIds);
        if (roles.contains(role))
            each.fail("role", Tr::tr("is “%1”, which another force already has").arg(roleIds(role)));
        roles << role;
        const Edge edge = each.choice("edge", edgeIds);
        Force force = items.force(each);
        force.role = role;
        force.edge = edge;
        return force;
    });

    if (json.has("attackerAction"))
        scenario.attackerAction = readAction(json.object("attackerAction"));
    scenario.goals = readGoals(json);
    if (json.has("ending"))
        scenario.ending = readEnding(json.object("ending"));
    scenario.effects = readEffects(json, centimetresPer(scenario.board.unit));
    matchReferences(scenario);
    scenario.groups = json.list("groups", [](JsonReader &each) { return each.texts("items"); });
    for (const auto &[id, offset] : json.list("labels", [&](JsonReader &each) { return items.labelOffset(each); }))
        scenario.labelOffsets.insert(id, offset);
    if (json.has("rulings"))
        scenario.rulings = readRulings(json.object("rulings"));
    if (json.has("battleState"))
        scenario.battle = readBattle(json.object("battleState"));
    scenario.customTroops = readCustomTroops(json);
    scenario.customTerrain = json.list(
        "customTerrain", [&](JsonReader &each) { return TerrainKind::read(each, scenario.board.unit); },
        Scenario::maxCustomKinds);
    if (idsOf(scenario.customTerrain).removeDuplicates() > 0)
        json.fail("customTerrain", Tr::tr("has two kinds with the same id"));
    if (json.has("carriedGame")) {
        JsonReader files = json.object("carriedGame");
        const QJsonObject texts = files.unread();
        for (auto file = texts.begin(); file != texts.end(); ++file)
            scenario.carriedGame[file.key().toLower()]
                = (file->isString() ? file->toString() : files.text(file.key())).toUtf8();
    }
    scenario.waived = json.ids("waived");
    scenario.pricesWhenSaved = readPrices(json);
    scenario.unknownKeys = json.unread();
    return scenario;
}

} // namespace

Result<Scenario> parseScenario(const QByteArray &bytes)
{
    return JsonReader::read(bytes, readScenario);
}

Result<Warband> parseWarband(const QByteArray &bytes)
{
    return JsonReader::read(bytes, [](JsonReader &json) {
        readHeader(json, warbandFormat);
        Warband warband{
            .system = json.id("system"), .customTroops = readCustomTroops(json), .pricesWhenSaved = readPrices(json)};
        warband.force = ItemReader(LengthUnit::Centimetre).force(json);
        return warband;
    });
}

Result<> checkLimits(const Scenario &scenario)
{
    qsizetype longestText = 0;
    qsizetype mostCrossings = 0;
    qsizetype mostHeroes = 0;
    const auto measure = [&](const auto &...texts) { longestText = std::max({longestText, texts.size()...}); };
    measure(scenario.title, scenario.author, scenario.briefing, scenario.specialRules, scenario.victory);
    for (const Terrain &piece : scenario.terrain) {
        measure(piece.label);
        mostCrossings = std::max(mostCrossings, piece.crossings.size());
    }
    for (const Marker &marker : scenario.markers)
        measure(marker.label);
    for (const Zone &zone : scenario.zones)
        measure(zone.label);
    for (const Goal &goal : scenario.goals)
        measure(goal.name);
    for (const Effect &effect : scenario.effects)
        measure(effect.name);
    for (const Force &force : scenario.forces) {
        measure(force.name, force.briefing);
        for (const Command &command : force.commands)
            measure(command.name, command.briefing);
        for (const Unit &unit : force.units) {
            measure(unit.name);
            mostHeroes = std::max(mostHeroes, unit.heroes.size());
            for (const Hero &hero : unit.heroes)
                measure(hero.name);
        }
    }

    if (scenario.itemIds().size() > Scenario::maxItems)
        return failure(Tr::tr("A board holds at most %L1 items.").arg(Scenario::maxItems));
    if (longestText > JsonReader::maxTextLength)
        return failure(Tr::tr("A text holds at most %L1 characters.").arg(JsonReader::maxTextLength));
    if (mostCrossings > Terrain::maxCrossings)
        return failure(Tr::tr("A river has at most %L1 crossings.").arg(Terrain::maxCrossings));
    if (std::max({scenario.zones.size(), scenario.goals.size(), scenario.effects.size()}) > Scenario::maxTerms)
        return failure(
            Tr::tr("A scenario holds at most %L1 zones, and as many goals and effects.").arg(Scenario::maxTerms));
    if (mostHeroes > Unit::maxHeroes)
        return failure(Tr::tr("A unit holds at most %L1 heroes.").arg(Unit::maxHeroes));
    if (std::max(scenario.customTroops.size(), scenario.customTerrain.size()) > Scenario::maxCustomKinds)
        return failure(Tr::tr("A scenario holds at most %L1 custom troops, and as many kinds of terrain.")
                           .arg(Scenario::maxCustomKinds));
    return {};
}

} // namespace fyrd
