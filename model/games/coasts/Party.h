#pragma once

#include "Group.h"
#include "model/dice/Distribution.h"

#include <algorithm>
#include <array>

namespace fyrd::coasts {

// What is rolled, and what the dice mean. The odds follow every roll of these, and a battle only one.

inline constexpr int envelopOrder = 7;
/// What a Defiant or an Elusive Group must roll on 2D6.
inline constexpr int reactionTest = 7;

enum Fate { Holds, Retreats, Routed };

Distribution twoDice();

/// A Group in a fight.
struct Party {
    Group group;
    int strength = 0;
    int wall = 0; ///< The Groups in its wall; 0 if it is in none.
    int resolveBonus = 0;
    bool shaken = false;
    bool closeOrder = false;
    bool cover = false;

    int dice() const { return 12 / (2 * strength <= group.strength ? 2 : 1) / (group.small ? 2 : 1); }
    int toughness() const { return group.toughness + int(wall > 0) + int(closeOrder); }
    int inMelee(int toHit) const { return shaken ? 6 : toHit; }
    bool mayMeetHalfway() const { return group.has("defiant") && !shaken; }
    int lossFrom(int hits) const { return std::min(strength, hits / toughness()); }
    /// What is added to 2D6, once it has \a lost so much in this exchange.
    int resolveModifier(int lost) const { return resolveBonus + wall - lost; }
    Fate fateOn(int total) const { return total <= 0 ? Routed : total >= group.resolve ? Holds : Retreats; }
};

/// The hits that fall on one of so many \a groups. Those with a higher \a place, from 0, take any that are over.
constexpr int shareOfHits(int hits, int place, int groups)
{
    return (hits + place) / groups;
}

Distribution hitsOf(int dice, int toHit, bool cover);
inline Distribution hitsOn(const Party &target, int dice, int toHit)
{
    return hitsOf(dice, toHit, target.cover);
}
/// The hits of so many \a groups like the defender, with any try at Defiance.
Distribution defendersHits(const Party &defender, const Party &attacker, int groups);

/// What some hits, and the test of Resolve after them, do to a Group.
struct Suffering {
    std::array<double, 3> fates{};
    Distribution losses;
    double meanWithRouts = 0; ///< The mean loss, if a rout loses all that is left.

    void add(Fate fate, int lost, double chance)
    {
        fates[fate] += chance;
        losses.add(lost, chance);
    }
};

Suffering suffer(const Party &party, const Distribution &hits);

} // namespace fyrd::coasts
