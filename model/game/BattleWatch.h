#pragma once

#include "BattleAccount.h"
#include "model/base/SmallList.h"

#include <QLineF>

namespace fyrd {

/// How a battle was settled. It tells apart the scenario's own goals, which a conclusion doesn't.
struct Ending {
    Conclusion conclusion;
    std::optional<int> goal; ///< The engine's number for the goal that won outright.

    auto operator<=>(const Ending &) const = default;
};

/// A place that a side has to get to.
struct GoalPlace {
    Role side = Role::Attacker;
    QString place; ///< As it stands in a sentence.
    int byTurn = 0; ///< Any later is too late to be of use.
    /// For the side's best placed unit, if nobody hinders it. Empty if the terrain leaves no way there.
    std::optional<int> turnsNeeded;
};

struct PlayedBattle {
    Conclusion conclusion;
    int turns = 0;
    SmallList<int, 32> modelsLeft; ///< In the order of the entrants.
};

/// A battle as a playtester would note it down.
struct WatchedBattle : PlayedBattle {
    /// Units that strike together share the fallen. Up to six can share a model and keep to whole numbers.
    static constexpr int sharesOfModel = 60;

    struct Deeds {
        bool fought = false; ///< It shot, or was in a melee.
        bool reachedGoalPlace = false;
        int slain = 0; ///< In shares of a model.
    };
    struct Track {
        Role side;
        QLineF line;
    };
    struct Fall {
        Role side;
        QPointF place;
        int models;
    };

    std::optional<int> winningGoal;
    QList<Deeds> deeds; ///< In the order of the entrants.
    QList<Track> tracks;
    QList<Fall> falls;
    QList<bool> goalPlacesReached; ///< In time, and in the order of the missions.
    /// By the end of turn two it was over, or the side that went on to lose was already badly mauled.
    bool wasDecidedEarly = false;

    Ending ending() const { return {conclusion, winningGoal}; }
};

} // namespace fyrd
