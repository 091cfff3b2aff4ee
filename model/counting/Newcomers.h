#pragma once

#include "model/game/BattleAccount.h"
#include "model/game/GameSystem.h"

namespace fyrd {

// What comes onto the table in the course of a counted battle, without having been in its scenario.

/// Puts a unit on \a spot, or as near to it as it can stand clear of other units and the board's edge.
void placeNear(const GameSystem &game, Scenario &table, const ItemId &id, QPointF spot);
/// Puts a unit on clear ground at its side's edge. A side's units go to the right and the left of the middle by turns.
void placeAtOwnEdge(const GameSystem &game, Scenario &table, const ItemId &id);
/// Adds \a unit to a side, under a new id, which is returned. It stands as near to \a spot as it can.
ItemId addUnit(const GameSystem &game, Scenario &table, Role side, Unit unit, QPointF spot);
/// Adds a blind, labelled with the lowest number that no blind or card has had. Returns its id.
ItemId addBlind(Scenario &table, QPointF spot);

/// Whether the unit is a group of models that may each go their own way.
bool canSplit(const GameSystem &game, const Scenario &table, const ItemId &id);
/// Takes one whole model out of a unit that canSplit(), as a unit of its own on \a spot. Returns its id.
ItemId splitOff(const GameSystem &game, Scenario &table, const ItemId &id, QPointF spot);

/// Adds to the battle's opening whatever has come into it since, as \a table now has it, so that it can be replayed.
ToldBattle withNewcomers(ToldBattle battle, const Scenario &table);

} // namespace fyrd
