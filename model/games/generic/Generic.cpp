#include "Generic.h"

#include "model/table/SharedChecks.h"

namespace fyrd::generic {

namespace {

constexpr auto basics = "basics";

Troop readCounter(JsonReader &json)
{
    const auto side = [&](const char *key) { return json.number(key, {0, 100, true}); };
    return {.id = json.id("id"),
            .name = json.text("name"),
            .article = basics,
            .base = {side("width"), side("depth")},
            .roundBases = json.flag("round")};
}

} // namespace

Generic::Generic(const GameFolder &folder)
    : GameSystem(folder)
{
    for (const QList<Troop> &inFile :
         folder.readJson("counters.json", [](JsonReader &json) { return json.list("counters", readCounter); }))
        overlay(m_counters, inFile);
}

Troop Generic::build(const TroopDesign &design) const
{
    Troop counter = m_counters.first();
    counter.id = design.id;
    counter.name = design.name;
    return counter;
}

QList<CheckRule> Generic::checkRules() const
{
    return sharedRules({basics, basics, basics, basics, basics});
}

QList<Finding> Generic::check(const Table &table, LengthUnit unit) const
{
    // These say only that something won't be drawn as it was meant.
    Findings findings(checkRules(), unit);
    checkOutlines(table, findings);
    for (const Force &force : table.scenario.forces) {
        for (const Unit &each : force.units)
            checkTroopIsKnown(table, each, findings);
    }
    return findings.all();
}

} // namespace fyrd::generic
