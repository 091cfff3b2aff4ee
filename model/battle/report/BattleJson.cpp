#include "BattleJson.h"

#include "model/base/Numbers.h"

#include <QJsonArray>

#include <cmath>

namespace fyrd {

namespace {

QJsonArray statesOf(const QList<UnitSnapshot> &units, LengthUnit lengthUnit)
{
    const auto length
        = [lengthUnit](double centimetres) { return roundedTo(centimetres / centimetresPer(lengthUnit), 4); };
    QJsonArray states;
    for (const UnitSnapshot &unit : units) {
        QJsonObject state{{"id", unit.id},
                          {"x", length(unit.centre.x())},
                          {"y", length(unit.centre.y())},
                          {"facing", std::fmod(roundedTo(unit.facing, 3), 360)},
                          {"models", unit.models},
                          {"front", unit.front},
                          {"engaged", unit.engaged},
                          {"fleeing", unit.fleeing}};
        if (unit.wounds) {
            state["wounds"] = *unit.wounds;
            state["shaken"] = unit.shaken;
        }
        states << state;
    }
    return states;
}

QJsonObject jsonOf(const ToldEvent &event, LengthUnit unit)
{
    QJsonObject json{{"turn", event.turn}, {"kind", eventKindIds(event.kind)}, {"text", event.text}};
    if (!event.unit.isEmpty())
        json["unit"] = event.unit;
    if (!event.target.isEmpty())
        json["target"] = event.target;
    if (event.how)
        json["how"] = moveKindIds(*event.how);
    if (event.kind == EventKind::Shot)
        json["reaction"] = event.isReaction;
    if (event.chance)
        json["chance"] = roundedTo(*event.chance, 3);
    if (!event.dice.isEmpty())
        json["dice"] = QJsonArray::fromVariantList({event.dice.begin(), event.dice.end()});
    if (!event.units.isEmpty())
        json["units"] = statesOf(event.units, unit);
    return json;
}

} // namespace

QJsonObject toJson(const BattleAccount &account, LengthUnit unit)
{
    QJsonArray events;
    for (const ToldEvent &event : account.events)
        events << jsonOf(event, unit);
    const std::optional<Role> winner = account.conclusion.winner;
    return {{"result", winner ? roleIds(*winner) : "draw"},
            {"reason", endReasonIds(account.conclusion.reason)},
            {"turns", account.turns},
            {"start", statesOf(account.start, unit)},
            {"events", events}};
}

} // namespace fyrd
