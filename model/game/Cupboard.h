#pragma once

#include "model/base/Result.h"

#include <QMap>
#include <QString>

#include <optional>

namespace fyrd {

class GameFolder;

/// How many there are of each kind of terrain, of models of each troop, and of each kind of hero; by id.
struct Stock {
    QMap<QString, int> terrain;
    QMap<QString, int> troops;
    QMap<QString, int> heroes;

    bool operator==(const Stock &) const = default;
};

/// What a club owns for one game. It has enough of whatever it hasn't counted.
struct Cupboard : Stock {
    static constexpr int most = 99'999;

    /// Reads a game's part of cupboard.json, which lies at the top of the house-rules folder, \a roots.
    static Cupboard load(const GameFolder &roots, const QString &game);
    /// Replaces the game's part of that file, and keeps the other games'. A file that can't be read is left alone.
    Result<> save(const QString &houseRules, const QString &game) const;
};

} // namespace fyrd
