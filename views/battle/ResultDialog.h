#pragma once

#include "model/scenario/Scenario.h"

class QWidget;

namespace fyrd {

class GameSystem;

/// Asks the players of a counted battle who won it. Empty if they cancel.
std::optional<Conclusion> askWhoWon(QWidget *parent, const GameSystem &game, const Scenario &table);

} // namespace fyrd
