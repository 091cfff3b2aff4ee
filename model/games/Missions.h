#pragma once

#include "Systems.h"

namespace fyrd {

/// A scenario that is written for no particular board or warbands. Those in its file only stand in.
struct Mission {
    QString id;
    Scenario pattern;

    /// The pattern on a board of another \a size, and otherwise unchanged.
    Scenario stretchedTo(QSizeF size) const;
    /// The mission on \a board. Places keep their proportions, pieces keep their size, and the battle is longer on a
    /// larger board. The richer side has the board's budget.
    Scenario laidOutOn(const BoardSize &board) const;
};

/// The missions that come with Fyrd for \a game, in the order of their titles. Any game that can generate a
/// scenario has them.
QList<Mission> missionsOf(const Systems &systems, const GameSystem &game);

} // namespace fyrd
