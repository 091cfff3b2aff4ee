#pragma once

#include "model/editing/houserules/GameDraft.h"

namespace fyrd {

struct StartingGame {
    QString description;
    std::function<GameFiles()> makeFiles;
};

/// Small games in the common styles, which Fyrd plays as they stand, for a club to change into its own.
QList<StartingGame> startingGames(const Systems &systems);

} // namespace fyrd
