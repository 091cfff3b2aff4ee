#pragma once

#include "Play.h"

namespace fyrd::brytenwalda {

// What each side knows of the other's secret reserves and tokens.

/// A side learns of a secret token once a unit of its own is within this many centimetres.
inline constexpr double sightingRange = 10;

bool hasSecrets(const Battlefield &field);
/// The battle as \a side knows it. The enemy's secret reserves and tokens keep their places in the lists, but nothing
/// else.
BattleState asKnownTo(Role side, const Battlefield &field, BattleState state);

/// Shows the side of \a unit the tokens that the unit has come near on \a path, at whose end it stands.
void revealTokens(Play &play, int unit, const Ray &path);
/// Shows each side the tokens that any of its units stands near.
void revealTokens(Play &play);

} // namespace fyrd::brytenwalda
