#pragma once

#include "RefereedBattle.h"
#include "model/games/brytenwalda/battle/Observer.h"

namespace fyrd::brytenwalda {

/// What the engine wanted to know when the replies ran out.
struct PendingQuestion {
    enum class For {
        Nothing,
        Action,
        Raid,
        Place,
        Seizing,
        Reaction,
        ChargingOn,
        Rerolling,
        Pursuing,
        Leaving,
        Taking,
        Dice
    };

    For what = For::Nothing;
    Role side = Role::Attacker;
    int unit = nobody;
    int charger = nobody; ///< The charger that the unit reacts to.
    int face = 0; ///< The face that the unit may roll again.
    Edge edge = Edge::North; ///< The edge that the unit may leave by.
    int token = nobody; ///< The token that the unit may pick up.
    DiceRequest dice;
    std::vector<Box> places;
};

/// The ids of the two answers to a question of yes or no.
inline constexpr EnumIds<bool, 2> consentIds{{"no", "yes"}};

/// How far some replies have taken a battle.
struct ScriptResult {
    BattleState state;
    PendingQuestion pending;
    BattleAccount account; ///< Everything that the replies led to.
};

/// The engine plays an activation in one go, and can't be made to wait for a player. So this plays it again from
/// \a checkpoint with all the \a replies so far, and notes how things stood when it asked for one more. Each reply must
/// answer what was asked at its point.
ScriptResult playScript(const RefereedBattle &battle, const BattleState &checkpoint, const QList<Reply> &replies);

const Box &nearestPlace(std::span<const Box> places, QPointF spot);

} // namespace fyrd::brytenwalda
