#pragma once

#include "Script.h"

namespace fyrd::skirmish {

// Converts between the engine's actions and the orders that a player is offered.

/// Empty if \a order names an unknown unit or order.
std::optional<Action> actionOf(const RefereedSkirmish &battle, const GivenOrder &order);
GivenOrder givenOrderOf(const RefereedSkirmish &battle, const Action &action);
QString nameOf(const RefereedSkirmish &battle, const Formation &unit, Order order);

/// Why the ground or the distance forbids an \a attack, whoever's go it is.
std::optional<Refusal> refusalOfAttack(const RefereedSkirmish &battle, const BattleState &state, const Action &attack);
/// Why \a action doesn't answer what is asked.
std::optional<Refusal> refusalOf(const RefereedSkirmish &battle, const ScriptResult &now, const Action &action);

QList<OrderOffer> offersFor(const RefereedSkirmish &battle, const ScriptResult &now, int unit);

} // namespace fyrd::skirmish
