#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace fyrd {

// The usual rolls of a skirmish game, as a player would describe them.

/// A fixed number, or a stat of one of the two units.
struct Amount {
    enum class Of { Nobody, Actor, Target };

    int number = 0;
    Of of = Of::Nobody;
    QString stat;

    bool operator==(const Amount &) const = default;
};

/// A pool of dice that must hit, may have to wound, and may be saved. A stat that a troop lacks is never passed.
struct AttackRoll {
    enum class Reroll { Nothing, Ones, Failures };

    std::optional<Amount> range; ///< Set for a shot. A melee has none.
    Amount dice{1};
    bool forEachModel = true;
    int sides = 6;
    Amount hitOn{4};
    Reroll hitsAgain = Reroll::Nothing;
    std::optional<Amount> woundOn;
    Reroll woundsAgain = Reroll::Nothing;
    std::optional<Amount> saveOn;
    int cover = 0; ///< What cover adds to the number that hits.
    int longRange = 0; ///< The same for a shot beyond half its range.
    bool halvesAtHalfStrength = false;
    Amount hitsToALoss{1};
    bool strikesBack = true; ///< In a melee, the target makes the same roll at the same time.
};

/// One unit's dice against a number.
struct TestRoll {
    enum class Use { Morale, Activation, Rally };

    Use use = Use::Morale;
    int dice = 2;
    int sides = 6;
    bool isUnder = false; ///< It passes at or under the number, and not at or over it.
    Amount needs{7};
    // The rest is for morale.
    bool countsLosses = true; ///< Each wound that the unit has just lost makes it one harder.
    bool retreats = false; ///< A unit that fails retreats, as well as being shaken.
    int routsBy = 4; ///< A unit that fails by so much routs; 0 if it never does.
};

/// A melee in which each side rolls and adds, and the lower total loses.
struct OpposedRoll {
    int dice = 1;
    int sides = 6;
    Amount bonus; ///< Each side adds its own.
    int forNumbers = 1; ///< What the side with more models adds.
    int cover = 1; ///< What a defender in cover adds.
    bool losesDifference = false; ///< Otherwise the loser loses one wound.
};

using Roll = std::variant<AttackRoll, TestRoll, OpposedRoll>;

} // namespace fyrd
