#pragma once

#include "model/base/Lookup.h"

#include <QString>

#include <array>
#include <optional>

namespace fyrd {

class JsonReader;

/// The inputs that the engine gives for each side of a procedure. No stat may have one of these ids.
inline constexpr std::array sideInputs{"uphill", "moved", "shaken", "started", "wounds", "lost", "dealt", "models"};

/// How a skirmish game's skeleton is put together.
struct Skeleton {
    enum class Sequence {
        Alternate, ///< The sides take turns to activate one unit.
        Sides, ///< One side activates all its units, and then the other.
        Draw ///< A side is drawn for each activation, by its units that are still to act.
    };

    double run = 1; ///< What the move is multiplied by when a unit does nothing else.
    double charge = 1;
    double difficult = 2; ///< The cost of a length of difficult ground, or of a river away from its crossings.
    double gap = 0; ///< How near to an enemy anything but a charge may end, in centimetres.
    int turns = 6;
    Sequence sequence = Sequence::Alternate;
    bool rollsForFirst = false; ///< Otherwise the attacker begins each turn.
    bool failureEndsTurn = false; ///< A failed activation ends its side's part in the turn.
    bool shootsAfterMove = false;
};

/// The "play" of a game that is only data. It names stats and procedures by their ids, and an empty id is none.
struct PlayRecipe {
    Skeleton skeleton;
    QString move;
    QString wounds;
    QString activation;
    QString shoot;
    QString melee;
    QString morale;
    QString rally;

    /// \a scale is the centimetres in the game's unit of length.
    static PlayRecipe read(JsonReader json, double scale);
};

} // namespace fyrd
