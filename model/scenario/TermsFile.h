#pragma once

#include "Scenario.h"

namespace fyrd {

class JsonReader;

// A scenario's terms in its file. \a scale is the centimetres in one of the file's lengths.

Arrival readArrival(JsonReader json);
QList<Goal> readGoals(JsonReader &file);
EndingRules readEnding(JsonReader json);
QList<Command> readCommands(JsonReader &force);
QList<Effect> readEffects(JsonReader &file, double scale);
/// Gives each id that the terms or the attacker's action refer to the letter case that its item has.
void matchReferences(Scenario &scenario);

QJsonObject writeArrival(const Arrival &arrival);
QJsonObject writeGoal(const Goal &goal);
QJsonObject writeEnding(const EndingRules &ending);
QJsonObject writeCommand(const Command &command);
QJsonObject writeEffect(const Effect &effect, double scale);

} // namespace fyrd
