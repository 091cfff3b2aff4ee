#include "TermsFile.h"

#include "model/base/JsonReader.h"
#include "model/base/JsonWriter.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"

#include <QJsonArray>

#include <functional>

namespace fyrd {

namespace {

template<typename Read>
auto readUniquely(JsonReader &file, const QString &key, Read readTerm, qsizetype limit = Scenario::maxTerms)
{
    const auto terms = file.list(key, readTerm, limit);
    if (idsOf(terms).removeDuplicates() > 0)
        file.fail(key, Tr::tr("has two entries with the same id"));
    return terms;
}

/// The only thing that a goal can be met for each of.
constexpr EnumIds<bool, 1> eachIds{{"unit"}};

bool readEach(JsonReader &json)
{
    return json.optionalChoice("each", eachIds).has_value();
}

void readDeed(JsonReader &json, Goal &goal)
{
    switch (goal.kind) {
    case Goal::Kind::Hold:
        goal.target = json.text("target");
        goal.turn = json.integer("turn", 1, Scenario::maxTurns, 0);
        goal.until = json.integer("until", 1, Scenario::maxTurns, 0);
        goal.eachUnit = readEach(json);
        break;
    case Goal::Kind::Destroy:
        if (json.has("target") || !(json.has("share") || json.has("each")))
            goal.target = json.text("target");
        else if (json.has("share"))
            goal.share = json.integer("share", 1, 100);
        else
            goal.eachUnit = readEach(json);
        break;
    case Goal::Kind::Exit:
        goal.edge = json.choice("edge", edgeIds);
        goal.eachUnit = readEach(json);
        if (!goal.eachUnit)
            goal.models = json.integer("models", 1, Scenario::maxItems * Unit::maxModels);
        goal.units = json.texts("units");
        break;
    case Goal::Kind::Carry:
        if (json.has("edge") == json.has("target"))
            json.fail("target", Tr::tr("or “edge” must be given, and not both"));
        goal.target = json.optionalText("target");
        goal.edge = json.choice("edge", edgeIds, Edge::North);
        goal.tokens = json.texts("tokens");
        break;
    case Goal::Kind::Task:
        goal.target = json.text("target");
        goal.on = json.integer("on", 1, 6, 1);
        goal.units = json.texts("units");
        break;
    case Goal::Kind::Some:
        if (!json.has("of"))
            json.fail("of", Tr::tr("must be a list of goals' ids"));
        goal.of = json.texts("of");
        goal.of.removeDuplicates();
        goal.least = json.integer("least", 1, int(Scenario::maxTerms), 0);
    }
}

Goal readGoal(JsonReader &json)
{
    Goal goal{json.text("id"), json.choice("role", roleIds), json.choice("kind", goalKindIds), json.flag("wins")};
    if (goal.wins && json.has("points"))
        json.fail("points", Tr::tr("may not be given for a goal that wins"));
    if (!goal.wins)
        goal.points = json.integer("points", 0, Goal::maxPoints, 0);
    readDeed(json, goal);
    goal.after = json.texts("after");
    goal.name = json.optionalText("name");
    goal.unknownKeys = json.unread();
    return goal;
}

void writeDeed(JsonWriter &json, const Goal &goal)
{
    if (goal.hasPlace() || goal.hasQuarry())
        json.set("target", goal.target);
    if (goal.hasEdge())
        json.set("edge", edgeIds(goal.edge));
    if (goal.eachUnit)
        json.set("each", eachIds.all().first());
    switch (goal.kind) {
    case Goal::Kind::Hold: json.setUnless("turn", goal.turn, 0).setUnless("until", goal.until, 0); break;
    case Goal::Kind::Destroy: json.setUnless("share", goal.share, 0); break;
    case Goal::Kind::Exit: json.setUnless("models", goal.eachUnit ? 0 : goal.models, 0).ids("units", goal.units); break;
    case Goal::Kind::Carry: json.ids("tokens", goal.tokens); break;
    case Goal::Kind::Task: json.setUnless("on", goal.on, 1).ids("units", goal.units); break;
    case Goal::Kind::Some: json.set("of", QJsonArray::fromStringList(goal.of)).setUnless("least", goal.least, 0);
    }
}

QList<Edge> readEdges(JsonReader &json)
{
    if (!json.has("edges"))
        return {json.choice("edge", edgeIds, Edge::North)};
    QList<Edge> edges;
    for (const QString &id : json.ids("edges")) {
        const std::optional<Edge> edge = edgeIds.parse(id);
        if (!edge)
            json.fail("edges", JsonReader::mustBeOneOf(edgeIds.all()));
        else if (!edges.contains(*edge))
            edges << *edge;
    }
    if (edges.isEmpty())
        json.fail("edges", Tr::tr("must not be empty"));
    return edges.isEmpty() ? Arrival().edges : edges;
}

/// Returns a function that gives an id the letter case that it has among \a ids.
std::function<void(QString &)> matcherOf(const QStringList &ids)
{
    QHash<QString, QString> byFolded;
    for (const QString &id : ids)
        byFolded.insert(id.toCaseFolded(), id);
    return [byFolded, exact = QSet<QString>(ids.begin(), ids.end())](QString &id) {
        id = exact.contains(id) ? id : byFolded.value(id.toCaseFolded(), id);
    };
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
    if (json.has("zone") + json.has("edge") + json.has("edges") != 1)
        json.fail("zone", Tr::tr("or “edge” or “edges” must be given, and only one of them"));
    arrival.zone = json.optionalText("zone");
    arrival.edges = readEdges(json);
    arrival.after = json.optionalText("after");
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

EndingRules readEnding(JsonReader json)
{
    // A draw may be spelt out.
    constexpr EnumIds<int, 3> results{{"attacker", "defender", "draw"}};
    return {json.integer("margin", 1, Goal::maxPoints * int(Scenario::maxTerms), 1),
            roleIds.parse(results(json.choice("otherwise", results, 2))), json.integer("extraTurnOn", 1, 6, 0),
            json.unread()};
}

QList<Command> readCommands(JsonReader &force)
{
    const auto readCommand = [](JsonReader &json) {
        const Command command{json.text("id"), json.optionalText("name"), json.optionalText("briefing"), json.unread()};
        if (command.id.isEmpty())
            json.fail("id", Tr::tr("must not be empty"));
        return command;
    };
    return readUniquely(force, "commands", readCommand, Command::most);
}

void matchReferences(Scenario &scenario)
{
    scenario.forEachReference(matcherOf(scenario.itemIds()));
    const auto matchGoal = matcherOf(idsOf(scenario.goals));
    for (Goal &goal : scenario.goals) {
        std::ranges::for_each(goal.after, matchGoal);
        std::ranges::for_each(goal.of, matchGoal);
    }
    for (Force &force : scenario.forces) {
        const auto matchCommand = matcherOf(idsOf(force.commands));
        for (Unit &unit : force.units) {
            matchCommand(unit.command);
            if (unit.arrives)
                matchGoal(unit.arrives->after);
        }
    }
}

QJsonObject writeArrival(const Arrival &arrival)
{
    JsonWriter json(arrival.unknownKeys);
    json.set("turn", arrival.turn).setUnless("on", arrival.on, 1).text("after", arrival.after);
    if (!arrival.zone.isEmpty())
        return json.set("zone", arrival.zone).object();
    return (arrival.edges.size() == 1 ? json.set("edge", edgeIds(arrival.edges.first()))
                                      : json.list("edges", arrival.edges, edgeIds))
        .object();
}

QJsonObject writeGoal(const Goal &goal)
{
    JsonWriter json(goal.unknownKeys);
    json.set("id", goal.id).set("role", roleIds(goal.role)).set("kind", goalKindIds(goal.kind)).flag("wins", goal.wins);
    json.setUnless("points", goal.wins ? 0 : goal.points, 0).ids("after", goal.after).text("name", goal.name);
    writeDeed(json, goal);
    return json.object();
}

QJsonObject writeEnding(const EndingRules &ending)
{
    JsonWriter json(ending.unknownKeys);
    json.setUnless("margin", ending.margin, 1).setUnless("extraTurnOn", ending.extraTurnOn, 0);
    return json.text("otherwise", ending.otherwise ? roleIds(*ending.otherwise) : QString()).object();
}

QJsonObject writeCommand(const Command &command)
{
    JsonWriter json(command.unknownKeys);
    return json.set("id", command.id).text("name", command.name).text("briefing", command.briefing).object();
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
