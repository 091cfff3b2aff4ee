#pragma once

#include "model/engine/BattleTerms.h"
#include "model/game/BattleRules.h"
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
struct UnitRecord {
    std::optional<LastOrder> last;
    QPointF flight; ///< The direction in which the unit flees.
    int arrival = 0; ///< Higher for a unit that joined its melee later.
    int turnsSettled = 0; ///< The turns in a row that the unit has spent halted and undisturbed at its goal's place.
    bool mustStand = false; ///< The unit was pinned last turn, after it had acted.
    bool standsNextTurn = false;
    int modelsAway = 0; ///< Off the table, but not lost: they are yet to arrive, or have left.
    std::optional<Edge> leftBy;
    bool isArriving = false; ///< The unit has passed its roll to arrive, and has only to be placed.
    bool isUnknown = false; ///< The unit is a secret reserve, in the state as its enemy knows it.

    // These begin afresh in each turn.
    bool activated = false;
    bool moved = false;
    bool fought = false;
    bool usedTemperance = false;
    bool testedImpetuosity = false;
    bool hasBegun = false; ///< The unit has put a token down, so its side must go on with its activation.
    bool beganAtPlace = false;
    bool turnCounted = false; ///< A turn can end twice, if the players overrule the end of the battle.

    bool isHalted() const { return last && last->order == OrderKind::Halt; }
    bool isAwaited() const { return modelsAway > 0 && !leftBy; }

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
struct BattleState : TermsState {
    template<typename T>
    using Few = SmallList<T, 16>;

    Few<Formation> units;
    Few<UnitRecord> records;
    Few<MeleePair> pairs; ///< The earliest first.

    Role toAct = Role::Attacker;
    ByRole<bool> relentless; ///< The side has the skill, and has not yet spent it.
    int arrivals = 0;
    int lastMelee = 0; ///< The last turn in which a round was fought.
    std::optional<Conclusion> conclusion;

    int count() const { return int(units.size()); }
    int indexOf(const Formation *unit) const { return unit ? int(unit - units.data()) : nobody; }
    /// Counts the models both on the table and off it.
    int modelsLeft(int unit) const { return units[unit].models + records[unit].modelsAway; }
    bool isWaiting(int unit) const { return units[unit].isOnTable() && !records[unit].activated; }
    /// The units that the side to act may activate.
    Few<int> waitingUnits() const;
    /// Whether \a token lies on the table, or is with a unit that is.
    bool isOnTable(const Token &token) const
    {
        return token.carrier == nobody ? token.isOnGround() : units[token.carrier].isOnTable();
    }
    QPointF placeOf(const Token &token) const
    {
        return token.carrier == nobody || !isOnTable(token) ? token.place : units[token.carrier].centre();
    }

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
