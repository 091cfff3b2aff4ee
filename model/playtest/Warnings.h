#pragma once

#include "Playtest.h"

namespace fyrd {

/// Something about a scenario that would disappoint its players.
struct Warning {
    enum class Kind {
        FreeGoal,
        UnreachableGoal,
        RareGoal,
        NeverArrives,
        LateReserve,
        IdleUnit,
        WinsByWaiting,
        DecidedEarly
    };

    Kind kind;
    QStringList items; ///< The ids of the goals and the units that the warning is about.
    QString text; ///< Names the cause.
};

inline constexpr EnumIds<Warning::Kind, 8> warningKindIds{{"free-goal", "unreachable-goal", "rare-goal",
                                                           "never-arrives", "late-reserve", "idle-unit",
                                                           "wins-by-waiting", "decided-early"}};

/// There are none until enough battles are in.
QList<Warning> warningsOn(const Playtest &test);

} // namespace fyrd
