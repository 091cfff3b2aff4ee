#include "Catalogue.h"

#include "model/base/Tr.h"

namespace fyrd {

namespace {

constexpr EnumIds<MarkerLook, 13> markerLookIds{{"cross", "figure", "text", "pin", "flag", "query", "arrow", "cattle",
                                                 "cart", "captive", "chest", "blind", "card"}};
constexpr int maxPrice = 10'000;

MarkerKind readMarkerKind(JsonReader &json, LengthUnit unit)
{
    return {json.id("id"), json.text("name"), json.optionalText("article"), json.choice("look", markerLookIds),
            json.number("ring", {0, Board::maxSide}, 0) * centimetresPer(unit)};
}

HeroKind readHeroKind(JsonReader &json)
{
    return {json.id("id"),
            json.text("name"),
            json.optionalText("article"),
            json.integer("price", 0, maxPrice),
            json.integer("horse", 0, maxPrice, 0),
            json.flag("leads")};
}

Faction readFaction(JsonReader &json)
{
    Faction faction{json.id("id"), json.text("name"), {}, json.ids("troops")};
    if (json.has("titles")) {
        JsonReader titles = json.object("titles");
        for (const QString &hero : titles.unread().keys())
            faction.heroTitles.insert(hero, titles.text(hero));
    }
    return faction;
}

Setup readSetup(JsonReader &json)
{
    return {json.id("id"),
            json.text("name"),
            json.integer("turns", 0, Scenario::maxTurns, 0),
            json.optionalText("objective"),
            json.optionalText("specialRules"),
            json.optionalText("victory"),
            json.flag("fixedLength"),
            json.optionalText("endings"),
            json.optionalText("prize"),
            json.number("zoneDepth", {0, Board::maxSide}, 0)};
}

RulingSwitch readSwitch(JsonReader &json)
{
    const RulingSwitch ruling{
        json.text("id"), json.text("name"), json.text("article"),
        json.list("readings", [](JsonReader &each) { return Choice{each.id("id"), each.text("name")}; })};
    if (ruling.readings.size() < 2)
        json.fail("readings", Tr::tr("must have at least two entries"));
    return ruling;
}

} // namespace

Catalogue Catalogue::load(const GameFolder &folder)
{
    Catalogue merged{.name = folder.id()};
    // Each file is read over the last sound one, so it needs to hold only what it adds or changes.
    folder.readJson("system.json", [&merged](JsonReader &json) {
        Catalogue next = merged;
        next.name = json.text("name", next.name);
        next.credit = json.text("credit", next.credit);
        next.currency = json.text("currency", next.currency);
        next.usualBudget = json.integer("usualBudget", 0, Force::maxBudget, next.usualBudget);
        next.unit = json.choice("unit", lengthUnitIds, next.unit);
        next.quickReference += json.ids("quickReference");
        next.tokens += json.texts("tokens");
        next.boards += json.list("boards", [&](JsonReader &each) {
            const auto side = [&](const char *key) {
                const double scale = centimetresPer(next.unit);
                return each.number(key, {Board::minSide / scale, Board::maxSide / scale}) * scale;
            };
            return BoardSize{{side("width"), side("depth")}, each.integer("budget", 0, Force::maxBudget, 0)};
        });
        overlay(next.terrain,
                json.list("terrain", [&](JsonReader &each) { return TerrainKind::read(each, next.unit); }));
        overlay(next.markers, json.list("markers", [&](JsonReader &each) { return readMarkerKind(each, next.unit); }));
        overlay(next.heroes, json.list("heroes", readHeroKind));
        overlay(next.factions, json.list("factions", readFaction));
        overlay(next.setups, json.list("setups", readSetup));
        overlay(next.switches, json.list("switches", readSwitch));
        overlay(
            next.stats,
            json.list("stats", [](JsonReader &each) { return Choice{each.id("id"), each.text("name")}; }, maxStats));
        // A fault in how the game is played must not take its board and its troops away, so that part is read apart.
        if (json.has("play")) {
            next.play = JsonReader::read(QJsonObject{{"play", json.object("play").unread()}}, [&](JsonReader &own) {
                return PlayRecipe::read(own.object("play"), centimetresPer(next.unit));
            });
        }
        if (!json.failed())
            merged = next;
        return true;
    });
    return merged;
}
Rulings Catalogue::rulingsInForce(Rulings chosen) const
{
    for (const RulingSwitch &ruling : switches)
        chosen.insert(ruling.id, chosen.value(ruling.id, ruling.readings.first().id));
    return chosen;
}

BoardSize Catalogue::boardFor(int budget) const
{
    constexpr double slack = 1.45; // a board's budget is "about" so much
    const auto suits
        = std::ranges::find_if(boards, [&](const BoardSize &board) { return budget <= board.budget * slack; });
    return suits == boards.end() ? boards.last() : *suits;
}

} // namespace fyrd
