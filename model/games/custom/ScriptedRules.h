#pragma once

#include "model/skirmish/battle/Rules.h"

namespace fyrd::custom {

/// The rules of a game that is only data: its \a recipe, and the dice programs that it names. The error is the first
/// thing that the recipe asks of the \a game and doesn't find.
Result<std::shared_ptr<const skirmish::Rules>> scriptedRulesOf(const GameSystem &game, const PlayRecipe &recipe);

} // namespace fyrd::custom
