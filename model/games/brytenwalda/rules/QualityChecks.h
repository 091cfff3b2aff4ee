#pragma once

#include "Combatant.h"

#include <optional>

namespace fyrd::brytenwalda {

// Each occasion for a Quality check outside melee, and what may re-roll it. An empty check needn't be taken.

constexpr bool passes(int face, int value)
{
    return face <= value;
}
/// The chance that one die passes.
constexpr double passChance(int value)
{
    return std::clamp(value, 0, 6) / 6.0;
}

/// No die is re-rolled twice, and a re-roll that costs nothing leaves Temperance unspent.
enum class Reroll { None, OnlyTemperance, Free };

struct QualityCheck {
    int quality = 0;
    Reroll reroll = Reroll::OnlyTemperance;
};

constexpr Reroll freeIf(bool granted)
{
    return granted ? Reroll::Free : Reroll::OnlyTemperance;
}

/// A side is \a leaderless once it has no hero left.
inline std::optional<QualityCheck> orderCheck(const Combatant &unit, bool firstTurn, bool leaderless = false)
{
    if (firstTurn || unit.heroes.chieftains > 0)
        return std::nullopt;
    return QualityCheck{unit.profile.quality - (leaderless ? 1 : 0), freeIf(unit.heroes.total() > 0)};
}

/// The check to stand, or shoot, in the face of a charge.
inline std::optional<QualityCheck> nerveCheck(const Combatant &target, const Combatant &charger)
{
    return target.models < charger.models ? std::optional(QualityCheck{target.profile.quality}) : std::nullopt;
}

/// The check after losing a model to a shot.
inline QualityCheck pinCheck(const Combatant &unit)
{
    return {unit.profile.quality, freeIf(unit.heroes.total() > 0)};
}

/// The check for a supporter to join a linked shot.
inline QualityCheck linkCheck(const Combatant &supporter)
{
    return {supporter.profile.quality, Reroll::None};
}

/// The check for an Impetuous unit to hold back from a charge, or for a winner to hold back from pursuit.
inline QualityCheck restraintCheck(const Combatant &unit)
{
    return {unit.profile.quality};
}

inline std::optional<QualityCheck> wadingCheck(const Combatant &unit)
{
    return unit.rides() ? std::nullopt : std::optional(QualityCheck{unit.profile.quality});
}

/// How many models drown when the wading check is failed, by the face of a die.
constexpr int drownedOn(int face)
{
    return face <= 3 ? 1 : 2;
}

} // namespace fyrd::brytenwalda
