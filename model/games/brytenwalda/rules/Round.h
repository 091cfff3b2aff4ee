#pragma once

#include "QualityChecks.h"
#include "model/base/SmallList.h"

#include <span>

namespace fyrd::brytenwalda {

// One round of melee, between any number of units. These functions say what is rolled; the caller supplies the dice.

/// How a unit came to be in this round.
enum class Footing { Locked, Charging, Charged };

/// What the ground gives a unit against its opponent.
struct Vantage {
    bool uphill = false;
    bool wall = false;

    bool operator==(const Vantage &) const = default;
};

struct Participant {
    const Combatant *unit = nullptr;
    int models = 0; ///< The models at the start of the round.
    Footing footing = Footing::Locked;
    Vantage vantage;
    int opponent = 0; ///< The index, in the other side, of the unit's earliest remaining opponent.
    bool chargedEarlier = false; ///< The unit made a charge before this round, in the same turn.

    int frontRank() const { return std::min(models, unit->front); }
};

/// One side's units in a melee, its lead first.
using Side = std::span<const Participant>;

using Modifiers = SmallList<Modifier, 12>;
Modifiers modifiersFor(const Participant &own, Side enemies);

/// A unit's values for the round, with every modifier in them.
struct Values {
    int combat = 0;
    int defence = 0;
    int morale = 0;
};
Values valuesOf(const Participant &own, Side enemies, MeleeStat stat);

int fightingModels(const Participant &own, Side enemies);

/// What a side rolls, and what it adds.
struct MeleeScore {
    int fighting = 0; ///< The lead's fighting models.
    int fightingBeside = 0; ///< The other units' fighting models.
    int combat = 0; ///< The lead's Combat, with its modifiers and its heroes.
    int heroesBeside = 0;
    bool outnumbers = false;
    int dice = 1; ///< Six-sided.
    int rerolls = 0; ///< How many of the dice a scholar may roll again.
    bool chieftainsDie = false; ///< A further D2.

    int bonus() const { return fighting + fightingBeside + combat + heroesBeside + (outnumbers ? 1 : 0); }
};
MeleeScore scoreOf(Side own, Side enemies, MeleeStat stat);

/// Whether a re-roll gains on average, which is when the odds and the commanders take it.
constexpr bool isWorthRerolling(int face)
{
    return face <= 3;
}

/// How many times over the lower score goes into the higher, in melee or shooting.
constexpr int timesOver(int higher, int lower)
{
    return std::max(higher, 1) / std::max(lower, 1);
}
// The number of Defence checks that each unit takes.
constexpr int losersChecks(int models, int times)
{
    return models * times;
}
constexpr int winnersChecks(int models)
{
    return models / 2;
}

/// The check for a loser that has gone from \a models to \a left, with some left. \a morale is from valuesOf().
constexpr std::optional<QualityCheck> moraleCheck(const Combatant &unit, int morale, int models, int left)
{
    return models - left < 2 ? std::nullopt : std::optional(QualityCheck{morale, freeIf(left > unit.front)});
}

enum class Pursuit { Impossible, OnADie, Certain };
inline Pursuit pursuitOf(const Combatant &winner, const Combatant &loser)
{
    return winner.rides() == loser.rides() ? Pursuit::OnADie : winner.rides() ? Pursuit::Certain : Pursuit::Impossible;
}
inline constexpr int highestFaceThatRunsDown = 3;
/// The chance that \a winner, if it pursues, destroys \a loser.
double pursuitChance(const Combatant &winner, const Combatant &loser);

} // namespace fyrd::brytenwalda
