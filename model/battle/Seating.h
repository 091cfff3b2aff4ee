#pragma once

#include "model/game/BattleRules.h"

#include <QMap>

namespace fyrd {

/// Who plays each side of a refereed battle, and how much Fyrd does unasked.
struct Seating {
    /// Those who may be offered a side: a player, and then the commanders that are worth playing.
    static constexpr std::array<std::optional<CommanderKind>, 4> seats{std::nullopt, CommanderKind::Green,
                                                                       CommanderKind::Steady, CommanderKind::Cunning};

    ByRole<std::optional<CommanderKind>> commanders; ///< Empty for a player.
    ByRole<bool> typesDice; ///< The side rolls real dice.
    bool asksMinorChoices = false;
    bool waitsForPlayers = true; ///< Fyrd says where to put the figures, and waits while they are moved.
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
