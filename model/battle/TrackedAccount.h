#pragma once

#include "BattleFile.h"
#include "model/editing/Document.h"

namespace fyrd {

/// Tells a battle that was only tracked, from its steps up to the present one. It has not yet been given a time.
Epilogue epilogueOf(const GameSystem &game, const History &history);

} // namespace fyrd
