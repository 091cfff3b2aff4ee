#include "Group.h"

namespace fyrd::coasts {

namespace {

Group readGroup(JsonReader &json)
{
    return {json.id("id"),
            json.text("name"),
            json.integer("models", 1, 200),
            json.integer("points", 0, 1000),
            json.integer("melee", 2, 12),
            json.integer("attack", 2, 6),
            json.integer("defend", 2, 6),
            json.integer("move", 2, 12),
            json.integer("distance", 0, 100),
            json.integer("missile", 2, 12, 12),
            json.integer("shoot", 2, 6, 6),
            json.integer("range", 0, 100, 0),
            json.integer("strength", 1, mostStrength),
            json.integer("resolve", 2, 12),
            json.integer("toughness", 1, 12),
            json.flag("small"),
            json.ids("traits")};
}

} // namespace

QList<Group> loadGroups(const GameFolder &folder)
{
    QList<Group> groups;
    for (const QList<Group> &inFile :
         folder.readJson("groups.json", [](JsonReader &json) { return json.list("groups", readGroup); }))
        overlay(groups, inFile);
    return groups;
}

} // namespace fyrd::coasts
