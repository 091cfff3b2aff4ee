#pragma once

#include "model/game/GameFolder.h"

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

QList<Group> loadGroups(const GameFolder &folder);

} // namespace fyrd::coasts
