#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

// Between the engine's actions and the orders that a player is offered.

/// The book's orders come first, in the order of OrderKind. The rest are ways of using them, or of giving none.
enum class Bidding {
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
    CarryOn,
    Stand
};
inline constexpr EnumIds<Bidding, 13> biddingIds{{"forward", "march-on", "charge", "halt", "shieldwall", "fire",
                                                  "move-and-shoot", "move-back", "shoot-and-move", "re-form",
                                                  "linked-shot", "carry-on", "stand"}};

std::optional<OrderKind> orderOf(Bidding bidding);
Bidding biddingOf(const BattleState &state, const Action &action);
QString nameOf(const Venue &venue, Bidding bidding, const Formation &unit);

/// Empty if it names a unit or an order that there isn't.
std::optional<Action> actionOf(const Venue &venue, const GivenOrder &order);
GivenOrder givenOrderOf(const Venue &venue, const BattleState &state, const Action &action);

/// Why \a action doesn't answer what is asked.
std::optional<Refusal> refusalOf(const Venue &venue, const ScriptResult &now, const Action &action);
QList<int> supportersOf(const Venue &venue, const BattleState &state, int lead, int target);
QList<OrderOffer> offersFor(const Venue &venue, const ScriptResult &now, int unit);

} // namespace fyrd::brytenwalda
