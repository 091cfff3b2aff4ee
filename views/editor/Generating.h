#pragma once

#include "model/game/GameSystem.h"

class QWidget;

namespace fyrd {

/// Whether the user last chose to have generated scenarios made even. It starts true.
bool generatesEven();
void setGeneratesEven(bool even);

/// The game's generator, followed by the search for an even scenario if the user wants it and the game can be played.
/// It gives nothing if it was cancelled, or failed and has said why.
std::optional<Scenario> generateScenario(QWidget *parent, const GameSystem &game, const Scenario &blank, quint32 seed);

} // namespace fyrd
