#pragma once

#include "Movement.h"
#include "model/base/Result.h"

#include <QtMath>

namespace fyrd::skirmish {

/// A unit as the dice know it.
struct Fighter {
    const Profile *profile = nullptr;
    quint32 effects = 0; ///< See Profile::statUnder().
    int wounds = 0;
    int wall = 0; ///< The units in its wall; 0 if it is in none.
    int support = 0; ///< What its side adds to its morale, from -1 to 1.
    bool shaken = false;
    bool moved = false;
    bool uphill = false;
    bool closeOrder = false;
    bool evades = false; ///< The unit means to give way to a charge.

    int stat(int index) const { return profile->statUnder(effects, index); }
    int models() const { return modelsWith(wounds, profile->wounds, profile->models); }
};

/// All that the odds of a shot or a charge depend on.
struct Attack {
    Order order = Order::Charge;
    Fighter actor;
    Fighter target;
    int distance = 0; ///< In the game's unit, from edge to edge before any charge, and rounded up.
    bool cover = false;
};

/// What may be expected of an attack, once the order is obeyed.
struct Prospect {
    struct Fate {
        float wounds = 0; ///< The mean loss, a rout counting as all that are left.
        float hurt = 0; ///< The chance of any loss.
        float shaken = 0; ///< The chance of being left shaken by it.
        float gone = 0; ///< The chance of being destroyed or routed.
    };

    float obeys = 1;
    Fate actor;
    Fate target;
};

/// Why the rules forbid an attack. An objection becomes words only if somebody reads it.
struct Objection {
    enum class Reason { Forbidden, NoMissiles, OutOfReach, OutOfRange, Unseen, NoWay };

    Reason reason;
    double measured = 0; ///< In centimetres, as is the limit.
    double limit = 0;
};

/// Whether \a unit's troops can ever be given \a order.
bool knows(const Style &style, const Profile &profile, Order order);
/// Whether an effect forbids \a order.
inline bool isForbidden(const Formation &unit, Order order)
{
    const auto forbids = [&](Order each) { return (unit.effects.forbidden >> int(each) & 1) != 0; };
    return forbids(order) || (shoots(order) && forbids(Order::Shoot)) || (charges(order) && forbids(Order::Charge));
}

/// \a from is where the shooter would stand.
std::optional<Objection> objectionToShot(const Position &position, const Formation &unit, const Box &from,
                                         const Formation &target);
/// The line to contact: that of the centres if it is legal, and otherwise the best slide.
tl::expected<Ray, Objection> chargeLineOf(const Position &position, const Formation &unit, const Formation &target);

/// The gap as the dice are told it.
inline int distanceFor(const Style &style, double gap)
{
    return qCeil(std::max(0.0, gap - tolerance) / style.unit);
}

/// Fills in what the ground gives an \a attack that is made \a from one place on a target \a at another.
void readGround(Attack &attack, const Position &position, const Formation &unit, QPointF from, const Formation &target,
                const Box &at);

} // namespace fyrd::skirmish
