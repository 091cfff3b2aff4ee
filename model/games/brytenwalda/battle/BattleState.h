#pragma once

#include "model/engine/play/CommonState.h"
#include "model/games/brytenwalda/rules/Command.h"

namespace fyrd::brytenwalda {

/// The last order that a unit obeyed, with what is needed to repeat it.
struct LastOrder {
    OrderKind order = OrderKind::Halt;
    QPointF heading;
    int target = nobody;

    bool operator==(const LastOrder &) const = default;
};

/// What the players have to remember of a unit, beyond what they see on the table.
struct UnitRecord : CommonRecord {
    std::optional<LastOrder> last;
    QPointF flight; ///< The direction in which the unit flees.
    int arrival = 0; ///< Higher for a unit that joined its melee later.
    int turnsSettled = 0; ///< The turns in a row that the unit has spent halted and undisturbed at its goal's place.
    bool mustStand = false; ///< The unit was pinned last turn, after it had acted.
    bool standsNextTurn = false;
    // These begin afresh in each turn.
    bool moved = false;
    bool fought = false;
    bool usedTemperance = false;
    bool testedImpetuosity = false;
    bool beganAtPlace = false;
    bool turnCounted = false; ///< A turn can end twice, if the players overrule the end of the battle.

    bool isHalted() const { return last && last->order == OrderKind::Halt; }
    bool operator==(const UnitRecord &) const = default;
};

/// Two units that are engaged with one another.
struct MeleePair {
    int charger = nobody;
    int target = nobody;
    SettledGround ground;

    Vantage vantageOf(int unit) const { return unit == charger ? ground.charger : ground.target; }
    bool involves(int unit) const { return unit == charger || unit == target; }
    int opponentOf(int unit) const { return unit == charger ? target : charger; }

    bool operator==(const MeleePair &) const = default;
};

/// Everything that changes in a battle. Kept small and plain, since a commander may copy it thousands of times.
struct BattleState : CommonState<Formation, UnitRecord> {
    Few<MeleePair> pairs; ///< The earliest first.

    ByRole<bool> relentless; ///< The side has the skill, and has not yet spent it.
    int arrivals = 0;
    int lastMelee = 0; ///< The last turn in which a round was fought.

    /// The earliest of the pairs that \a unit is in, or null.
    const MeleePair *pairOf(int unit) const;
    /// The earliest opponent that is still engaged with \a unit.
    int opponentOf(int unit) const;
    /// What the ground gives \a unit, which must be engaged, against that opponent.
    Vantage vantageOf(int unit) const;
    /// Every unit in the same melee as \a unit. Each side's lead comes first.
    ByRole<Few<int>> meleeOf(int unit) const;
    /// Settles what the ground gives each of the two, as they stand.
    void engage(const Ground &ground, int charger, int target);
    void disengage(int unit);

    bool operator==(const BattleState &) const = default;
};

} // namespace fyrd::brytenwalda
