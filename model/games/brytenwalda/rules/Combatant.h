#pragma once

#include "Talents.h"
#include "model/engine/Effects.h"
#include "model/scenario/Scenario.h"

#include <limits>

namespace fyrd::brytenwalda {

inline constexpr std::array unitSizes{3, 6, 9, 12};
inline constexpr int maxFront = 5;
inline constexpr int maxHeroesInUnit = 2;
inline constexpr int maxCharacters = 6;
inline constexpr int maxWarriors = 5;
inline constexpr int maxScholars = 2;

// The switchable rulings.
enum class MeleeStat { Combat, Quality };
enum class ShotChecks { EveryModel, One };
inline constexpr EnumIds<MeleeStat, 2> meleeStatIds{{"combat", "quality"}};
inline constexpr EnumIds<ShotChecks, 2> shotChecksIds{{"every-model", "one"}};

struct Profile {
    double movement = 0; ///< In centimetres.
    int combat = 0;
    int defence = 0;
    int quality = 0;
    int price = 0; ///< Per model.
    Talents talents;

    bool has(Talent talent) const { return talents.has(talent); }
    double range() const { return talents.range(); }
    /// How far the unit marches, charges or flees.
    double doubleMove() const { return 2 * movement; }

    bool operator==(const Profile &) const = default;
};

struct HeroCount {
    int chieftains = 0;
    int warriors = 0;
    int scholars = 0;

    static HeroCount in(const QList<Hero> &heroes);
    int total() const { return chieftains + warriors + scholars; }

    bool operator==(const HeroCount &) const = default;
};

/// A unit as the dice know it, wherever it stands.
struct Combatant {
    Profile profile;
    int models = 0;
    int front = 0;
    HeroCount heroes;
    bool elite = false;
    bool bold = false; ///< The unit has Bold, and has not yet spent it.
    bool favor = false; ///< The unit has Favor of the gods, and has not yet spent it.
    bool marching = false;
    bool shieldwall = false;
    bool charged = false; ///< The unit is cavalry, and has charged in this turn.
    ActiveEffects effects; ///< The profile already includes their Quality and Movement.

    /// Replaces the present effects with \a next, and adjusts the profile to match.
    void applyEffects(ActiveEffects next)
    {
        const double ownMovement = profile.movement - effects.movement;
        next.movement = std::max(next.movement, -ownMovement);
        profile.movement = ownMovement + next.movement;
        profile.quality += next.quality - effects.quality;
        effects = next;
    }

    bool has(Talent talent) const { return profile.has(talent); }
    bool rides() const { return has(Talent::Cavalry); }
    bool shoots() const { return profile.range() > 0; }

    bool operator==(const Combatant &) const = default;
};

} // namespace fyrd::brytenwalda
