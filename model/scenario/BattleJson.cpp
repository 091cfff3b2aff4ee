#include "BattleJson.h"

#include "Scenario.h"
#include "model/base/JsonReader.h"
#include "model/base/JsonWriter.h"

namespace fyrd {

namespace {

QMap<QString, int> readCounts(JsonReader &json, const QString &key)
{
    constexpr int most = 1'000'000;
    QMap<QString, int> counts;
    if (!json.has(key))
        return counts;
    JsonReader object = json.object(key);
    for (const QString &id : object.unread().keys())
        counts.insert(id, object.integer(id, -most, most));
    return counts;
}

QJsonObject writeCounts(const QMap<QString, int> &counts)
{
    QJsonObject json;
    for (const auto &[id, count] : counts.asKeyValueRange())
        json[id] = count;
    return json;
}

UnitState::Notes readUnitNotes(JsonReader json)
{
    return {json.has("heading") ? std::optional(json.number("heading")) : std::nullopt, json.optionalText("target"),
            json.optionalChoice("leftBy", edgeIds), readCounts(json, "numbers")};
}

QJsonObject writeUnitNotes(const UnitState::Notes &notes)
{
    JsonWriter json({});
    if (notes.heading)
        json.set("heading", *notes.heading);
    json.text("target", notes.target).text("leftBy", notes.leftBy ? edgeIds(*notes.leftBy) : QString());
    return json.setUnless("numbers", writeCounts(notes.numbers), QJsonObject()).object();
}

QMap<QString, GoalRecord> readGoalsMet(JsonReader &json)
{
    // A battle from when every goal was met only once has just the goals' ids.
    QMap<QString, GoalRecord> records;
    for (const QString &id : json.texts("goalsMet"))
        records[id] = {.times = 1};
    const auto readRecord = [](JsonReader &each) {
        const auto turn = [&](const char *key) { return each.integer(key, 0, Scenario::maxTurns + 1, 0); };
        return std::pair<QString, GoalRecord>{
            each.text("id"), {each.integer("times", 1, 1'000'000), turn("firstTurn"), turn("latestTurn")}};
    };
    for (const auto &[id, record] : json.list("goals", readRecord))
        records[id] = record;
    return records;
}

Battle::Notes readBattleNotes(JsonReader json)
{
    const auto readMelee = [](JsonReader &melee) {
        return Battle::Melee{melee.text("charger"), melee.text("target"), readCounts(melee, "numbers")};
    };
    return {json.choice("toAct", roleIds), json.list("melees", readMelee), readGoalsMet(json),
            json.integer("lastMelee", 0, Scenario::maxTurns + 1, 0)};
}

QJsonObject writeBattleNotes(const Battle::Notes &notes)
{
    const auto writeMelee = [](const Battle::Melee &melee) {
        return JsonWriter({{"charger", melee.charger}, {"target", melee.target}})
            .setUnless("numbers", writeCounts(melee.numbers), QJsonObject())
            .object();
    };
    const auto writeRecord = [&](const QString &id) {
        const GoalRecord record = notes.goalsMet[id];
        return QJsonObject{
            {"id", id}, {"times", record.times}, {"firstTurn", record.firstTurn}, {"latestTurn", record.latestTurn}};
    };
    return JsonWriter({{"toAct", roleIds(notes.toAct)}})
        .list("melees", notes.melees, writeMelee)
        .list("goals", notes.goalsMet.keys(), writeRecord)
        .setUnless("lastMelee", notes.lastMelee, 0)
        .object();
}

} // namespace

UnitState readUnitState(JsonReader json)
{
    UnitState state{.lost = json.integer("lost", 0, Unit::maxModels, 0),
                    .order = json.optionalText("order"),
                    .activated = json.flag("activated"),
                    .spentSkills = json.ids("spentSkills"),
                    .counts = readCounts(json, "counts"),
                    .notes = json.has("notes") ? readUnitNotes(json.object("notes")) : UnitState::Notes()};
    const auto readCondition = [](JsonReader &each) {
        return std::pair<QString, int>{each.id("id"),
                                       each.integer("lastTurn", 0, Scenario::maxTurns + 1, UnitState::untilCleared)};
    };
    for (const auto &[id, lastTurn] : json.list("conditions", readCondition))
        state.conditions.insert(id, lastTurn);
    return state;
}

Battle readBattle(JsonReader json)
{
    Battle battle{json.integer("turn", 0, Scenario::maxTurns + 1), json.optionalChoice("initiative", roleIds),
                  json.integer("breakingShare", 0, 100, 0)};
    if (json.has("reason"))
        battle.conclusion = {json.optionalChoice("winner", roleIds), json.choice("reason", endReasonIds)};
    if (json.has("notes"))
        battle.notes = readBattleNotes(json.object("notes"));
    if (json.has("memory"))
        battle.memory = json.object("memory").unread();
    return battle;
}

QJsonObject writeUnitState(const UnitState &state)
{
    JsonWriter json({});
    json.setUnless("lost", state.lost, 0).text("order", state.order).flag("activated", state.activated);
    json.list("conditions", state.conditions.keys(), [&](const QString &id) {
        return JsonWriter({})
            .set("id", id)
            .setUnless("lastTurn", state.conditions[id], UnitState::untilCleared)
            .object();
    });
    json.ids("spentSkills", state.spentSkills).setUnless("counts", writeCounts(state.counts), QJsonObject());
    return json.setUnless("notes", writeUnitNotes(state.notes), QJsonObject()).object();
}

QJsonObject writeBattle(const Battle &battle)
{
    const auto idOf = [](std::optional<Role> role) { return role ? roleIds(*role) : QString(); };
    JsonWriter json({{"turn", battle.turn}});
    json.text("initiative", idOf(battle.initiative)).setUnless("breakingShare", battle.breakingShare, 0);
    if (battle.conclusion)
        json.text("winner", idOf(battle.conclusion->winner)).set("reason", endReasonIds(battle.conclusion->reason));
    if (battle.notes)
        json.set("notes", writeBattleNotes(*battle.notes));
    return json.setUnless("memory", battle.memory, QJsonObject()).object();
}

} // namespace fyrd
