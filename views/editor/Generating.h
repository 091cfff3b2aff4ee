#pragma once

#include "model/game/GameSystem.h"

class QWidget;

namespace fyrd {

/// Whether the user last chose to have generated scenarios made even. The default is true.
bool generatesEven();
void setGeneratesEven(bool even);

/// Runs the game's generator, then searches for an even scenario if the user wants one and the game can be played.
/// Returns nothing if the user cancels, or after reporting a failure.
std::optional<Scenario> generateScenario(QWidget *parent, const GameSystem &game, const Scenario &blank, quint32 seed);

} // namespace fyrd
