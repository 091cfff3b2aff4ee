#pragma once

#include "model/game/GameSystem.h"
#include "model/game/PlayRules.h"
#include "model/game/Referee.h"
#include "model/table/Costs.h"
#include "model/table/Table.h"

namespace fyrd {

// A battle is played on a copy of its scenario, which these functions change.

/// Puts the units of \a force that have no place, and aren't in reserve, along its own edge.
void lineUp(const GameSystem &game, Scenario &scenario, Force &force);
/// Terrain is fixed where it stands, and units that weren't deployed line up along their own edge.
Scenario beginBattle(const GameSystem &game, Scenario scenario);

/// Puts a unit in reserve on the table, where it arrives.
void bringOn(const GameSystem &game, Scenario &scenario, const ItemId &id);
/// Activations are cleared, and conditions that have run their time lapse. Orders stand.
void beginNextTurn(Scenario &scenario);

/// The skills with which \a force could still take the initiative without rolling.
QList<Skill> initiativeSkills(const GameSystem &game, const Force &force);
/// Spends \a skill, if one is named.
void takeInitiative(Scenario &scenario, Role role, const QString &skill = {});

/// Empty in a game without PlayRules.
QList<Order> ordersFor(const GameSystem &game, const Troop &troop);
QList<Condition> conditionsFor(const GameSystem &game, const Scenario &scenario, const Troop &troop);
/// The skills of \a unit that can be used once in a battle.
QList<Skill> skillsToSpend(const GameSystem &game, const Unit &unit);

/// Gives the order. A standing order is given again in a new turn, and withdrawn if pressed once more.
void toggleOrder(Unit &unit, const Order &order);
/// Also marks the unit as activated.
void giveOrder(Unit &unit, const Order &order);
void setCondition(Unit &unit, const Condition &condition, bool holds, int turn);

/// The ids and titles of the enemies of \a unit that are on the table, the nearest first.
QList<std::pair<ItemId, QString>> enemiesOf(const Table &table, const ItemId &unit);

bool isRouted(const GameSystem &game, const Scenario &scenario, const Unit &unit);
/// Copies the two units' states from \a fought, the table on which \a fight was played out.
void enterFight(Scenario &scenario, const Fight &fight, const Scenario &fought, const BattleAccount &account);

Score scoreOf(const GameSystem &game, const Scenario &scenario, const Force &force);
/// The conclusion that the losses alone have brought, if any.
std::optional<Conclusion> conclusionOf(const GameSystem &game, const Scenario &scenario);
/// A sentence for each side that is routed, or has lost the agreed share.
QStringList describeDefeats(const GameSystem &game, const Scenario &scenario);

} // namespace fyrd
