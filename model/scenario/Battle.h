#pragma once

#include "Terms.h"

#include <QMap>

namespace fyrd {

// How far the playing of a scenario has got. A scenario with these parts is the whole state of a battle, whether a
// referee plays it or the players only keep count.

enum class EndReason { Objective, Rout, Losses, Time };
inline constexpr EnumIds<EndReason, 4> endReasonIds{{"objective", "rout", "losses", "time"}};

struct Conclusion {
    std::optional<Role> winner; ///< Empty for a draw.
    EndReason reason = EndReason::Time;

    /// 1 for a win, and a half for a draw.
    constexpr double scoreOf(Role side) const { return !winner ? 0.5 : winner == side ? 1 : 0; }
    auto operator<=>(const Conclusion &) const = default;
};

/// The side that is not \a beaten wins. There is no conclusion if neither is beaten.
constexpr std::optional<Conclusion> defeatOf(ByRole<bool> beaten, EndReason reason)
{
    if (beaten.attacker == beaten.defender)
        return beaten.attacker ? std::optional(Conclusion{std::nullopt, reason}) : std::nullopt;
    return Conclusion{beaten.attacker ? Role::Defender : Role::Attacker, reason};
}

/// What has become of a unit in a battle.
struct UnitState {
    static constexpr int untilCleared = 0;

    /// What a referee notes of a unit, and players who keep count just remember.
    struct Notes {
        std::optional<double> heading; ///< The bearing of the unit's flight, or else of its order.
        ItemId target; ///< The enemy that the unit's order names.
        std::optional<Edge> leftBy; ///< The edge by which the unit chose to leave.
        QMap<QString, int> numbers; ///< Whatever else the game's engine needs, by its own ids.

        bool operator==(const Notes &) const = default;
    };

    int lost = 0;
    QString order;
    bool activated = false;
    QMap<QString, int> conditions; ///< The last turn of each condition, such as pinned or shaken, by its id.
    QStringList spentSkills;
    QMap<QString, int> counts; ///< Whatever else a game counts, such as wounds or spent points, by its id.
    Notes notes;

    bool operator==(const UnitState &) const = default;
};

/// How a goal stands in a battle.
struct GoalRecord {
    int times = 0; ///< How often the goal has been met.
    int firstTurn = 0; ///< The turn in which it was first met.
    int latestTurn = 0;

    bool operator==(const GoalRecord &) const = default;
};

struct Battle {
    /// Two units that are engaged with one another.
    struct Melee {
        ItemId charger;
        ItemId target;
        QMap<QString, int> numbers; ///< What the game's engine settled as they met, by its own ids.

        bool operator==(const Melee &) const = default;
    };

    /// What a referee notes of the whole battle.
    struct Notes {
        Role toAct = Role::Attacker;
        QList<Melee> melees; ///< The earliest first.
        QMap<QString, GoalRecord> goalsMet; ///< By the goals' ids.
        int lastMelee = 0; ///< The last turn in which a round was fought.

        bool operator==(const Notes &) const = default;
    };

    int turn = 1; ///< 0 while a referee has the armies deploy.
    std::optional<Role> initiative;
    int breakingShare = 0; ///< The percentage of a side's cost whose loss ends the battle; 0 if none was agreed.
    std::optional<Conclusion> conclusion;
    std::optional<Notes> notes; ///< A battle is refereed if it has these.
    QJsonObject memory; ///< What a game's routines remember, in the game's own form.

    bool operator==(const Battle &) const = default;
};

} // namespace fyrd
