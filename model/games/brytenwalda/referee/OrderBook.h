#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

// Converts between the engine's actions and the orders that a player is offered.

/// The book's orders come first, in the order of OrderKind. The rest are ways of using them, or of giving none.
enum class OrderChoice {
    Forward,
    March,
    Charge,
    Halt,
    Shieldwall,
    Fire,
    MoveAndShoot,
    MoveBack,
    ShootAndMove,
    Reform,
    LinkedShot,
    ShootAtWill,
    CarryOn,
    Stand,
    PutDown
};
inline constexpr EnumIds<OrderChoice, 15> orderChoiceIds{
    {"forward", "march-on", "charge", "halt", "shieldwall", "fire", "move-and-shoot", "move-back", "shoot-and-move",
     "re-form", "linked-shot", "shoot-at-will", "carry-on", "stand", "put-down"}};

std::optional<OrderKind> orderOf(OrderChoice choice);
Unordered unorderedOf(OrderChoice choice);
OrderChoice orderChoiceOf(const BattleState &state, const Action &action);
QString nameOf(const RefereedBattle &battle, OrderChoice choice, const Formation &unit);

/// Empty if \a order names an unknown unit or order.
std::optional<Action> actionOf(const RefereedBattle &battle, const GivenOrder &order);
GivenOrder givenOrderOf(const RefereedBattle &battle, const BattleState &state, const Action &action);

/// Why \a action doesn't answer what is asked.
std::optional<Refusal> refusalOf(const RefereedBattle &battle, const ScriptResult &now, const Action &action);
QList<int> supportersOf(const RefereedBattle &battle, const BattleState &state, int lead, int target);
QList<OrderOffer> offersFor(const RefereedBattle &battle, const ScriptResult &now, int unit);

} // namespace fyrd::brytenwalda
