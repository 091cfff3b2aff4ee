#pragma once

#include "model/scenario/ScenarioFile.h"

namespace fyrd {

class GameSystem;

// Taking parts out of one scenario and putting them into another: the clipboard, and warbands.

/// A scenario that holds only these items, with the custom troops that they need.
Scenario extractItems(const Scenario &scenario, const QList<ItemId> &ids);
/// Adds the items of \a fragment, which must be of the same game, and returns their new ids.
QList<ItemId> insertItems(Scenario &scenario, const Scenario &fragment, QPointF offset);

Warband extractWarband(const Scenario &scenario, Role role);
/// Replaces a force's faction, name and units, and keeps its edge, budget and briefing. The units are not deployed.
/// The new units take the parts that the old ones had in the terms.
void insertWarband(const GameSystem &game, Scenario &scenario, Role role, const Warband &warband);
/// Gives each warband to the side that has its name, or else to one that has no units, while there are any.
/// The units are lined up along that side's edge.
void fieldWarbands(const GameSystem &game, Scenario &scenario, const QList<Warband> &warbands);

Force &ensureForce(Scenario &scenario, Role role, const QString &faction);
/// Adds \a unit to a force that exists, and returns its new id.
ItemId addUnit(Scenario &scenario, Role role, Unit unit);
/// An id for a custom troop that no troop of the scenario has, and no listed troop ever will.
QString unusedTroopId(const Scenario &scenario);

} // namespace fyrd
