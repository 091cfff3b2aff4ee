#pragma once

#include "TurnMap.h"

namespace fyrd {

/// A told battle, cut into steps that can be shown in any order. A step is an order and all that follows from it.
class Replay {
public:
    Replay(const GameSystem &game, Scenario scenario, BattleAccount account);

    struct Frame {
        Scenario scenario; ///< The table after the step.
        QList<TurnMap::Stroke> strokes;
        int turn = 0;
        QStringList lines;
        QString score; ///< The points, and the chance as the turn began, where the account has them.
    };

    /// The first step is the table before anything has happened.
    int steps() const { return int(m_ends.size()); }
    Frame frameAt(int step) const;
    /// How many events have happened after \a step.
    qsizetype eventsBy(int step) const { return m_ends[step]; }
    /// The first step after which so many \a events have happened.
    int stepAfter(qsizetype events) const
    {
        return std::min(steps() - 1, int(std::ranges::lower_bound(m_ends, events) - m_ends.begin()));
    }

private:
    const GameSystem *m_game;
    Scenario m_scenario;
    BattleAccount m_account;
    QList<qsizetype> m_ends; ///< How many events have happened after each step.
};

} // namespace fyrd
