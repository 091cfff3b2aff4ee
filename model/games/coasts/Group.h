#pragma once

#include "model/game/GameFolder.h"

#include <array>

namespace fyrd::coasts {

/// A profile. Each order's number is what 2D6 must reach, and each to-hit number what a die must.
struct Group {
    QString id;
    QString name;
    int models = 0;
    int points = 0;
    int melee = 0;
    int attack = 0;
    int defend = 0;
    int move = 0;
    int distance = 0; ///< In inches, as is the range.
    int missile = 0;
    int shoot = 0;
    int range = 0; ///< 0 without missiles.
    int strength = 0;
    int resolve = 0;
    int toughness = 1;
    bool small = false;
    QStringList traits;

    bool has(const char *trait) const { return traits.contains(QLatin1String(trait)); }
};

inline constexpr int mostStrength = 24;

/// A number of a profile that a dice program may read and an effect may change.
struct GroupFigure {
    const char *id;
    int Group::*figure;
    int least;
    int most;
};

inline constexpr std::array<GroupFigure, 11> groupFigures{{{"melee", &Group::melee, 2, 12},
                                                           {"attack", &Group::attack, 2, 6},
                                                           {"defend", &Group::defend, 2, 6},
                                                           {"move", &Group::move, 2, 12},
                                                           {"distance", &Group::distance, 0, 100},
                                                           {"missile", &Group::missile, 2, 12},
                                                           {"shoot", &Group::shoot, 2, 6},
                                                           {"range", &Group::range, 0, 100},
                                                           {"strength", &Group::strength, 1, mostStrength},
                                                           {"resolve", &Group::resolve, 2, 12},
                                                           {"toughness", &Group::toughness, 1, 12}}};

QList<Group> loadGroups(const GameFolder &folder);

} // namespace fyrd::coasts
