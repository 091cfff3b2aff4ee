#pragma once

#include "Battlefield.h"

namespace fyrd::skirmish {

/// What a side does with its go: the unit that it activates, and what that unit is told.
struct Action {
    int unit = nobody;
    Order order = Order::Stand; ///< A shaken unit can only stand, which is its try to recover.
    QPointF heading;
    double length = never; ///< A move goes no further than this, nor than its order allows.
    int target = nobody;

    bool operator==(const Action &) const = default;
};

/// Where \a action would leave its unit, before any dice. The action must be legal.
Box placeAfter(const Position &position, const Action &action);

/// Whether the unit's state and its troops allow \a order, whatever its target or heading.
bool mayBeGiven(const Battlefield &field, const BattleState &state, int unit, Order order);
bool isLegal(const Battlefield &field, const BattleState &state, const Action &action);

/// Every kind of thing that \a unit may do. A move may go any way and stop short; the list has a dozen full ones.
QList<Action> legalActions(const Battlefield &field, const BattleState &state, int unit);

/// The unit as it stands, with nothing yet of the ground.
Fighter fighterOf(const Battlefield &field, const BattleState &state, int unit);
/// The situation of an attack, as the simulator, the referee and the board all have it. One that can't be made is
/// taken to be made from where the unit stands.
Attack attackOf(const Battlefield &field, const BattleState &state, const Action &action);

} // namespace fyrd::skirmish
