#include "TermsFile.h"

#include "model/base/JsonReader.h"
#include "model/base/JsonWriter.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

namespace fyrd {

namespace {

template<typename Read>
auto readUniquely(JsonReader &file, const QString &key, Read readTerm)
{
    const auto terms = file.list(key, readTerm, Scenario::maxTerms);
    if (idsOf(terms).removeDuplicates() > 0)
        file.fail(key, Tr::tr("has two entries with the same id"));
    return terms;
}

Goal readGoal(JsonReader &json)
{
    Goal goal{json.text("id"), json.choice("role", roleIds), json.choice("kind", goalKindIds), json.flag("wins")};
    if (goal.wins && json.has("points"))
        json.fail("points", Tr::tr("may not be given for a goal that wins"));
    if (!goal.wins)
        goal.points = json.integer("points", 0, Goal::maxPoints);
    if (goal.kind == Goal::Kind::Exit) {
        goal.edge = json.choice("edge", edgeIds);
        goal.models = json.integer("models", 1, Scenario::maxItems * Unit::maxModels);
    } else {
        goal.target = json.text("target");
    }
    if (goal.kind == Goal::Kind::Hold)
        goal.turn = json.integer("turn", 1, Scenario::maxTurns, 0);
    goal.unknownKeys = json.unread();
    return goal;
}

Effect readEffect(JsonReader &json, double scale)
{
    const auto change = [&](const char *key) { return json.integer(key, -Effect::maxChange, Effect::maxChange, 0); };
    return {.id = json.text("id"),
            .name = json.optionalText("name"),
            .combat = change("combat"),
            .defence = change("defence"),
            .quality = change("quality"),
            .morale = change("morale"),
            .movement = scale * json.number("movement", {-Board::maxSide, Board::maxSide}, 0),
            .sight = scale * json.number("sight", JsonReader::aboveZero, 0),
            .forbids = json.ids("forbids"),
            .role = json.optionalChoice("role", roleIds),
            .units = json.texts("units"),
            .in = json.optionalText("in"),
            .carrying = json.flag("carrying"),
            .from = json.integer("from", 1, Scenario::maxTurns, 1),
            .until = json.integer("until", 1, Scenario::maxTurns, 0),
            .unknownKeys = json.unread()};
}

} // namespace

Arrival readArrival(JsonReader json)
{
    Arrival arrival{json.integer("turn", 1, Scenario::maxTurns), json.integer("on", 1, 6, 1)};
    if (json.has("zone") == json.has("edge"))
        json.fail("zone", Tr::tr("or “edge” must be given, and not both"));
    arrival.zone = json.optionalText("zone");
    arrival.edge = json.choice("edge", edgeIds, Edge::North);
    arrival.unknownKeys = json.unread();
    return arrival;
}

QList<Goal> readGoals(JsonReader &file)
{
    return readUniquely(file, "goals", readGoal);
}

QList<Effect> readEffects(JsonReader &file, double scale)
{
    return readUniquely(file, "effects", [scale](JsonReader &json) { return readEffect(json, scale); });
}

void matchReferences(Scenario &scenario)
{
    const QList<ItemId> ids = scenario.itemIds();
    const QSet<ItemId> exact(ids.begin(), ids.end());
    QHash<QString, ItemId> byFolded;
    for (const ItemId &id : ids)
        byFolded.insert(id.toCaseFolded(), id);
    const auto match = [&](ItemId &id) { id = exact.contains(id) ? id : byFolded.value(id.toCaseFolded(), id); };

    AttackerAction &action = scenario.attackerAction;
    if (action.remove)
        match(*action.remove);
    if (action.swap) {
        match(action.swap->first);
        match(action.swap->second);
    }
    for (Goal &goal : scenario.goals)
        match(goal.target);
    for (Effect &effect : scenario.effects) {
        match(effect.in);
        std::ranges::for_each(effect.units, match);
    }
    for (Force &force : scenario.forces) {
        for (Unit &unit : force.units) {
            if (unit.arrives)
                match(unit.arrives->zone);
        }
    }
}

QJsonObject writeArrival(const Arrival &arrival)
{
    JsonWriter json(arrival.unknownKeys);
    json.set("turn", arrival.turn).setUnless("on", arrival.on, 1);
    return (arrival.zone.isEmpty() ? json.set("edge", edgeIds(arrival.edge)) : json.set("zone", arrival.zone)).object();
}

QJsonObject writeGoal(const Goal &goal)
{
    JsonWriter json(goal.unknownKeys);
    json.set("id", goal.id).set("role", roleIds(goal.role)).set("kind", goalKindIds(goal.kind)).flag("wins", goal.wins);
    if (!goal.wins)
        json.set("points", goal.points);
    if (goal.kind == Goal::Kind::Hold)
        json.setUnless("turn", goal.turn, 0);
    if (goal.kind == Goal::Kind::Exit)
        return json.set("edge", edgeIds(goal.edge)).set("models", goal.models).object();
    return json.set("target", goal.target).object();
}

QJsonObject writeEffect(const Effect &effect, double scale)
{
    JsonWriter json(effect.unknownKeys);
    json.set("id", effect.id).text("name", effect.name);
    json.setUnless("combat", effect.combat, 0).setUnless("defence", effect.defence, 0);
    json.setUnless("quality", effect.quality, 0).setUnless("morale", effect.morale, 0);
    json.setUnless("movement", roundedTo(effect.movement / scale, 6), 0);
    json.setUnless("sight", roundedTo(effect.sight / scale, 6), 0).ids("forbids", effect.forbids);
    json.text("role", effect.role ? roleIds(*effect.role) : QString()).ids("units", effect.units);
    json.text("in", effect.in).flag("carrying", effect.carrying);
    return json.setUnless("from", effect.from, 1).setUnless("until", effect.until, 0).object();
}

} // namespace fyrd
