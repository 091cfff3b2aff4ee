#pragma once

#include "model/game/BattleRules.h"

#include <QMap>

namespace fyrd {

/// Who plays each side of a refereed battle, and how much Fyrd does unasked.
struct Seating {
    ByRole<std::optional<CommanderKind>> commanders; ///< Empty for a player.
    bool typesDice = false;
    bool asksMinorChoices = false;
    bool waitsForPlayers = true; ///< A commander's order is shown, and waits for the players' consent.
    quint32 seed = 1;
    /// The commands that Fyrd plays, by id, on a side whose commands are not all played alike.
    ByRole<QMap<QString, CommanderKind>> commands;

    /// Empty for a player.
    std::optional<CommanderKind> commanderOf(Role side, const QString &command) const
    {
        return commands[side].contains(command) ? commands[side].value(command) : commanders[side];
    }

    /// The side whose secrets may be shown: that of the only player, if there is just one.
    std::optional<Role> lonePlayer() const
    {
        if (commanders.attacker.has_value() == commanders.defender.has_value())
            return std::nullopt;
        return commanders.attacker ? Role::Defender : Role::Attacker;
    }
    bool operator==(const Seating &) const = default;
};

} // namespace fyrd
