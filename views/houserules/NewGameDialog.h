#pragma once

#include "model/editing/houserules/GameDraft.h"

class QWidget;

namespace fyrd {

/// Asks for a new game's name, and what to start it from. \a open is offered if it carries a game of its own. The
/// draft is not yet saved, and its id is none of those \a taken.
std::optional<GameDraft> askForNewGame(QWidget *parent, const Systems &systems, const Scenario &open,
                                       const QStringList &taken);

} // namespace fyrd
