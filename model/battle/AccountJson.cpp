#include "AccountJson.h"

#include "ReplyJson.h"
#include "model/support/JsonWriter.h"
#include "model/support/Numbers.h"
#include "model/support/Tr.h"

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

} // namespace

QJsonObject jsonOfAccount(const BattleAccount &account)
{
    TokenPlaces tokens = account.tokens;
    const auto jsonOfEvent = [&tokens](const ToldEvent &event) {
        JsonWriter json({{"turn", event.turn}, {"kind", eventKindIds(event.kind)}, {"text", event.text}});
        json.flag("opens", event.opens).text("unit", event.unit).text("target", event.target);
        json.text("how", event.how ? moveKindIds(*event.how) : QString()).flag("reaction", event.isReaction);
        json.text("dice", digitsOf(event.dice)).list("units", event.units, jsonOfSnapshot);
        if (std::exchange(tokens, event.tokens) != event.tokens)
            json.set("tokens", jsonOfTokens(tokens));
        return json.object();
    };
    return JsonWriter({{"reason", endReasonIds(account.conclusion.reason)}, {"tokens", jsonOfTokens(account.tokens)}})
        .text("winner", account.conclusion.winner ? roleIds(*account.conclusion.winner) : QString())
        .list("start", account.start, jsonOfSnapshot)
        .list("events", account.events, jsonOfEvent)
        .object();
}

BattleAccount readAccount(JsonReader &json, const Scenario &table)
{
    const auto unitIn = [&table](JsonReader &part, const char *key) {
        const ItemId id = part.optionalText(key);
        if (!id.isEmpty() && !table.unit(id))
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
                            unit.flag("fleeing")};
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
                         tokens};
    };
    account.events = json.list("events", readEvent, mostEvents);
    account.conclusion = {json.optionalChoice("winner", roleIds), json.choice("reason", endReasonIds)};
    if (account.events.isEmpty())
        json.fail("events", Tr::tr("must not be empty"));
    else
        account.turns = account.events.last().turn;
    for (const Force &force : table.forces) {
        if (!std::ranges::all_of(force.units, [&](const Unit &unit) { return findById(account.start, unit.id); }))
            json.fail("start", Tr::tr("must have every unit of the battle"));
    }
    return account;
}

} // namespace fyrd
