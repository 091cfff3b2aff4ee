#include "AccountJson.h"

#include "ReplyJson.h"
#include "model/base/JsonWriter.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

constexpr int mostEvents = 1'000'000;

JsonWriter placeOf(const ItemId &id, QPointF place)
{
    return JsonWriter({{"id", id}, {"x", roundedTo(place.x(), 2)}, {"y", roundedTo(place.y(), 2)}});
}

QJsonObject jsonOfSnapshot(const UnitSnapshot &unit)
{
    return placeOf(unit.id, unit.centre)
        .set("facing", roundedTo(unit.facing, 1))
        .set("models", unit.models)
        .set("front", unit.front)
        .setUnless("away", unit.modelsAway, 0)
        .flag("engaged", unit.engaged)
        .flag("fleeing", unit.fleeing)
        .setUnless("wounds", unit.wounds.value_or(-1), -1)
        .flag("shaken", unit.shaken)
        .object();
}

QJsonArray jsonOfTokens(const TokenPlaces &tokens)
{
    QJsonArray list;
    for (const auto &[id, place] : tokens.asKeyValueRange())
        list << placeOf(id, place).object();
    return list;
}

TokenPlaces readTokens(JsonReader &json)
{
    TokenPlaces tokens;
    const auto readToken
        = [](JsonReader &token) { return std::pair(token.text("id"), QPointF(token.number("x"), token.number("y"))); };
    for (const auto &[id, place] : json.list("tokens", readToken))
        tokens[id] = place;
    return tokens;
}

QJsonObject jsonOfSum(const Sum &sum)
{
    const auto jsonOfTerm = [](const Sum::Term &term) {
        return JsonWriter({{"label", term.label}, {"value", term.value}}).text("article", term.article).object();
    };
    return JsonWriter({{"title", sum.title}}).list("terms", sum.terms, jsonOfTerm).object();
}

Sum readSum(JsonReader &json)
{
    constexpr int most = 100'000;
    const auto readTerm = [](JsonReader &term) {
        return Sum::Term{term.text("label"), term.optionalText("article"), term.integer("value", -most, most)};
    };
    return {json.text("title"), json.list("terms", readTerm)};
}

} // namespace

QJsonObject jsonOfAccount(const BattleAccount &account)
{
    TokenPlaces tokens = account.tokens;
    const auto jsonOfEvent = [&tokens](const ToldEvent &event) {
        JsonWriter json({{"turn", event.turn}, {"kind", eventKindIds(event.kind)}, {"text", event.text}});
        json.flag("opens", event.opens).text("unit", event.unit).text("target", event.target);
        json.text("how", event.how ? moveKindIds(*event.how) : QString()).flag("reaction", event.isReaction);
        json.text("dice", digitsOf(event.dice)).list("units", event.units, jsonOfSnapshot);
        json.text("marker", event.marker).flag("reveals", event.reveals);
        json.text("article", event.article).list("sums", event.sums, jsonOfSum);
        if (std::exchange(tokens, event.tokens) != event.tokens)
            json.set("tokens", jsonOfTokens(tokens));
        return json.object();
    };
    return JsonWriter({})
        .setUnless("tokens", jsonOfTokens(account.tokens), QJsonArray())
        .list("start", account.start, jsonOfSnapshot)
        .list("events", account.events, jsonOfEvent)
        .object();
}

BattleAccount readAccount(JsonReader &json, const QSet<ItemId> &units)
{
    const auto unitIn = [&units](JsonReader &part, const char *key) {
        const ItemId id = part.optionalText(key);
        if (!id.isEmpty() && !units.contains(id))
            part.fail(key, Tr::tr("must be a unit of the battle"));
        return id;
    };
    const auto readSnapshot = [&](JsonReader &unit) {
        return UnitSnapshot{unitIn(unit, "id"),
                            {unit.number("x"), unit.number("y")},
                            unit.number("facing"),
                            unit.integer("models", 0, Unit::maxModels),
                            unit.integer("front", 1, Unit::maxModels),
                            unit.integer("away", 0, Unit::maxModels, 0),
                            unit.flag("engaged"),
                            unit.flag("fleeing"),
                            unit.has("wounds") ? std::optional(unit.integer("wounds", 0, 1'000'000)) : std::nullopt,
                            unit.flag("shaken")};
    };
    BattleAccount account{.start = json.list("start", readSnapshot), .tokens = readTokens(json)};
    TokenPlaces tokens = account.tokens;
    const auto readEvent = [&](JsonReader &event) {
        if (event.has("tokens"))
            tokens = readTokens(event);
        return ToldEvent{event.integer("turn", 0, Scenario::maxTurns),
                         event.choice("kind", eventKindIds),
                         event.text("text"),
                         event.flag("opens"),
                         unitIn(event, "unit"),
                         unitIn(event, "target"),
                         event.optionalChoice("how", moveKindIds),
                         event.flag("reaction"),
                         parseFaces(event.optionalText("dice")).value_or(QList<int>()),
                         event.list("units", readSnapshot),
                         tokens,
                         event.optionalText("marker"),
                         event.flag("reveals"),
                         std::nullopt,
                         std::nullopt,
                         event.optionalText("article"),
                         event.list("sums", readSum)};
    };
    account.events = json.list("events", readEvent, mostEvents);
    return account;
}

} // namespace fyrd
