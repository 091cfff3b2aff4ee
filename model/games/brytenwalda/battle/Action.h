#pragma once

#include "Battlefield.h"
#include "model/games/brytenwalda/rules/Movement.h"

namespace fyrd::brytenwalda {

/// What a unit that is neither engaged nor fleeing does if it is given no order.
enum class Unordered {
    Stands,
    CarriesOn,
    ShootsAtWill,
    PutsDown ///< The unit only puts its token down, and must then be given the rest of its activation.
};

/// What a side does with its go: the unit that it activates, and what that unit is told.
struct Action {
    int unit = nobody;
    std::optional<OrderKind> order; ///< With none, a unit in melee fights and a fleeing one runs.
    Unordered unordered = Unordered::Stands;
    QPointF heading; ///< The direction of a move; or the way to face, for Halt.
    double length = never; ///< A move goes no further than this, nor than its order allows.
    int front = 0; ///< The new frontage, for Halt.
    int target = nobody;
    bool marches = false; ///< Only Move and shoot uses this and shootsFirst.
    bool shootsFirst = false;
    SmallList<int, 4> supporters; ///< The units that join a linked shot.

    /// Meaningful only if the order is a plain move.
    Gait gait() const
    {
        return order == OrderKind::MoveBack           ? Gait::MoveBack
               : order == OrderKind::March || marches ? Gait::March
                                                      : Gait::Forward;
    }

    bool operator==(const Action &) const = default;
};

/// Fire at the nearest legal target; or no order, if there is none.
Action shotAtNearest(const Battlefield &field, const BattleState &state, int unit);
/// Halt, neither turning nor re-forming.
Action haltOnTheSpot(const BattleState &state, int unit);
/// Move back, which goes straight away from the unit's opponent.
Action movingBack(const BattleState &state, int unit);

/// Whether \a unit can be given a new order at all.
bool takesOrders(const Battlefield &field, const BattleState &state, int unit);
/// Whether \a supporter may try to join a shot by \a lead at \a target.
bool maySupport(const Battlefield &field, const BattleState &state, int supporter, int lead, int target);
bool isLegal(const Battlefield &field, const BattleState &state, const Action &action);
/// Every kind of thing that \a unit may do. A move may go any way and stop short; the list has a dozen full ones.
QList<Action> legalActions(const Battlefield &field, const BattleState &state, int unit);

/// What a unit that is neither engaged nor fleeing does when it carries on. No order means that it stands.
Action repeatOf(const Battlefield &field, const BattleState &state, int unit);
/// The shot that missile troops may take with no order and no check; or no order, if they have none.
Action shotAtWill(const Battlefield &field, const BattleState &state, int unit);
/// What such a unit does under \a action, which gives it no order.
Action deedWithoutOrder(const Battlefield &field, const BattleState &state, const Action &action);
/// What a unit that is neither engaged nor fleeing does when it fails its order check.
Action actionOnFailedCheck(const Battlefield &field, const BattleState &state, int unit);

} // namespace fyrd::brytenwalda
