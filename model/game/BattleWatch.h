#pragma once

#include "BattleAccount.h"
#include "model/base/SmallList.h"

#include <QLineF>

namespace fyrd {

/// How a battle was settled. Unlike a Conclusion, an Ending tells the scenario's own goals apart.
struct Ending {
    Conclusion conclusion;
    std::optional<int> goal; ///< The engine's number for the goal that won outright.
    bool isFallback = false; ///< Neither a goal nor a lead in points decided it.

    auto operator<=>(const Ending &) const = default;
};

/// A place that a side has to get to.
struct GoalPlace {
    Role side = Role::Attacker;
    QString place; ///< The place's name, worded to fit into a sentence.
    int byTurn = 0; ///< The last turn in which arriving is of any use.
    /// The turns that the side's best placed unit needs, unhindered. Empty if the terrain leaves no way there.
    std::optional<int> turnsNeeded;
    QString goal; ///< The id of the scenario's own goal that is met there, if any.
};

struct PlayedBattle {
    Conclusion conclusion;
    int turns = 0;
    SmallList<int, 32> modelsLeft; ///< In the order of PreparedBattle::battleUnits().
    SmallList<GoalRecord, 8> goals; ///< In the order of the scenario's own goals.
    ByRole<int> points;
};

/// A battle as a playtester would note it down.
struct WatchedBattle : PlayedBattle {
    /// Units that strike together share the fallen. Up to six can share a model and keep to whole numbers.
    static constexpr int sharesOfModel = 60;

    /// What kept a unit from playing any part.
    enum class Hindrance { None, Terrain, LackOfOrders };

    struct Deeds {
        bool fought = false; ///< The unit shot, or was in a melee.
        bool reachedGoalPlace = false;
        bool wasOnTable = false;
        bool wasShotAt = false;
        bool foundNoRoom = false; ///< The unit was ready to come from reserve, but could not be placed.
        Hindrance hindrance = Hindrance::None;
        int slain = 0; ///< In shares of a model: see sharesOfModel.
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

    Ending ending;
    QList<Deeds> deeds; ///< In the order of PreparedBattle::battleUnits().
    QList<double> chances; ///< The attacker's chance of winning as each turn began.
    /// Whether each of the scenario's own goals was first met before the enemy could do anything about it.
    QList<bool> goalsUnopposed;
    QList<Track> tracks;
    QList<Fall> falls;
    QList<bool> goalPlacesReached; ///< Whether each of PreparedBattle::goalPlaces() was reached in time.
    /// By the end of turn two the battle was over, or the eventual loser was already badly mauled.
    bool wasDecidedEarly = false;
};

} // namespace fyrd
