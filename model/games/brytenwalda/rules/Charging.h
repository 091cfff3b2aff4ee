#pragma once

#include "Movement.h"
#include "Objection.h"

namespace fyrd::brytenwalda {

enum class Reaction { Stand, Flee, Shoot, ShootAndFlee };
inline constexpr EnumIds<Reaction, 4> reactionIds{{"stand", "flee", "shoot", "shoot-and-flee"}};

constexpr bool shoots(Reaction reaction)
{
    return reaction == Reaction::Shoot || reaction == Reaction::ShootAndFlee;
}
constexpr bool stays(Reaction reaction)
{
    return reaction == Reaction::Stand || reaction == Reaction::Shoot;
}
std::optional<Objection> objectionToReaction(const Combatant &target, Reaction reaction);
/// What a target does if it won't run.
inline Reaction standingReaction(const Combatant &target)
{
    return target.shoots() ? Reaction::Shoot : Reaction::Stand;
}
/// How far a target runs from a charge.
inline double flightFromCharge(const Combatant &target, Reaction reaction)
{
    return reaction == Reaction::ShootAndFlee ? target.profile.movement : target.profile.doubleMove();
}
/// Whether a charge goes far enough.
inline bool chargeReaches(const Combatant &charger, double distance)
{
    return distance <= charger.profile.doubleMove() + tolerance;
}

/// What forbids a charge between these two, wherever they stand.
std::optional<Objection> objectionToCharge(const Combatant &charger, const Combatant &target);

/// The charger turned towards its target, and moved along the line of centres until they touch, whatever is in the way.
/// The length is negative if turning would make them overlap.
Move straightCharge(const Formation &charger, const Formation &target);
/// The straight charge if its line is legal, or else the shortest legal slide. Sight and orders are not checked.
std::optional<Move> legalCharge(const Position &position, const Formation &charger, const Formation &target);
/// The move that a charge would make; or the straight one, to show a charge that can't be made.
inline Move chargeMove(const Position &position, const Formation &charger, const Formation &target)
{
    return legalCharge(position, charger, target).value_or(straightCharge(charger, target));
}

/// How a charge would meet a target that stays where it is.
struct ChargeContact {
    Formation charger; ///< The charger as it arrives.
    double distance = 0; ///< The length of the charge.
    Vantage chargersVantage;
    Vantage targetsVantage;
};

/// \a activeAt gives what the scenario's effects would do to the charger in a place.
template<typename EffectsAt>
ChargeContact contactOf(const Ground &ground, const Formation &charger, const Formation &target, const Move &move,
                        EffectsAt activeAt)
{
    ChargeContact contact{charger, move.length};
    // The charger fights under the effects of the place where it arrives, but runs under those of the one that it left.
    ActiveEffects effects = activeAt(move.to);
    effects.movement = charger.effects.movement;
    contact.charger.applyEffects(effects);
    contact.charger.box = move.to;
    contact.charger.movedLately = true;
    contact.charger.marching = false;
    contact.chargersVantage = vantageOf(ground, contact.charger, target.centre());
    contact.targetsVantage = vantageOf(ground, target, move.to.centre());
    return contact;
}

/// The way that a unit which isn't yet fleeing would run from \a charger.
inline QPointF headingAwayFrom(const Formation &charger, const Formation &target)
{
    return Ray::between(charger.centre(), target.centre()).direction;
}
/// Whether \a target, running along \a heading, would be caught or leave the table.
bool isFlightFatal(const Position &position, const Formation &charger, const Formation &target, QPointF heading,
                   Reaction reaction);

/// Doesn't check command.
std::optional<Objection> objectionToCharge(const Position &position, const Formation &charger, const Formation &target);
/// Tests as objectionToCharge() does, but is quick for a target that is far off.
inline bool canCharge(const Position &position, const Formation &charger, const Formation &target)
{
    return charger.box.mayBeWithin(target.box, charger.profile.doubleMove())
           && !objectionToCharge(position, charger, target);
}

/// The nearest enemy that \a charger may charge, or null.
const Formation *nearestCharge(const Position &position, const Formation &charger);

} // namespace fyrd::brytenwalda
