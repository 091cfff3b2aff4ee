#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

// Changes to a scenario's own terms. What is added starts out as something that makes sense on this table.

ItemId addZone(Scenario &scenario, const QPolygonF &outline);

/// What a goal asks for. A form offers these as one list.
enum class Deed { Hold, UnitsAt, Destroy, DestroyEach, CauseLosses, Exit, ExitEach, Carry, Task, Some };
inline constexpr EnumIds<Deed, 10> deedIds{
    {"hold", "units-at", "destroy", "destroy-each", "losses", "exit", "exit-each", "carry", "task", "some"}};

Deed deedIn(const Goal &goal);
/// Keeps what still applies of the goal, and puts the rest back to its defaults.
void setDeed(const Scenario &scenario, Goal &goal, Deed deed);

/// Also clears the set-up's own victory text, which no longer applies.
void addGoal(const GameSystem &game, Scenario &scenario);
/// Gives the goal a target that suits its kind and its side, unless it has one.
void retarget(const Scenario &scenario, Goal &goal);
/// Also takes the goal out of the goals and the reserves that wait for it.
void removeGoal(Scenario &scenario, qsizetype index);
void addEffect(Scenario &scenario);
/// Adds a command, which takes its share of the units. A force that has none is split in two.
void addCommand(const GameSystem &game, Scenario &scenario, Role role);
/// The command's units join the first that is left. The last but one takes the last with it.
void removeCommand(Force &force, qsizetype index);
/// Takes a unit off the board to arrive later, as its side's other reserves do; or sends a reserve to the tray.
void setInReserve(Scenario &scenario, const ItemId &unit, bool inReserve);

} // namespace fyrd
