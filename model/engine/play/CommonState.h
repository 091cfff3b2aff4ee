#pragma once

#include "CommonField.h"

namespace fyrd {

/// What the players of any game have to remember of a unit, beyond what they see on the table.
struct CommonRecord {
    int modelsAway = 0; ///< Off the table, but not lost: they are yet to arrive, or have left.
    std::optional<Edge> leftBy;
    bool isArriving = false; ///< The unit has passed its roll to arrive, and has only to be placed.
    bool isUnknown = false; ///< The unit is a secret reserve, in the state as its enemy knows it.
    bool activated = false;
    bool hasBegun = false; ///< The unit has put a token down, so its side must go on with its activation.

    bool isAwaited() const { return modelsAway > 0 && !leftBy; }
    /// Whether the unit is off the table in a way that keeps its side from being beaten.
    bool isAwayInGoodOrder(const RosterUnit &listed, const TermsState &state) const
    {
        return leftBy || (isAwaited() && !listed.due.isHeldBack(state));
    }
    bool operator==(const CommonRecord &) const = default;
};

/// Everything that changes in a battle. Kept small and plain, since a commander may copy it thousands of times.
///
/// A \a Formation is a unit as it stands: its `side`, `box`, `front` and `models` on the table. It says whether it
/// isOnTable(), and whether it isFree() to see to a goal, and can arrive() and applyEffects(). A \a Record is a
/// CommonRecord.
template<typename Formation, typename Record>
struct CommonState : TermsState {
    Few<Formation> units;
    Few<Record> records;
    Role toAct = Role::Attacker;
    std::optional<Conclusion> conclusion;

    int count() const { return int(units.size()); }
    int indexOf(const Formation *unit) const { return unit ? int(unit - units.data()) : nobody; }
    /// Counts the models both on the table and off it.
    int modelsLeft(int unit) const { return units[unit].models + records[unit].modelsAway; }
    bool isWaiting(int unit) const { return units[unit].isOnTable() && !records[unit].activated; }
    int countWaiting(Role side) const
    {
        int waiting = 0;
        for (int unit = 0; unit < count(); ++unit)
            waiting += units[unit].side == side && isWaiting(unit);
        return waiting;
    }
    /// The units that the side to act may activate.
    Few<int> waitingUnits() const
    {
        Few<int> waiting;
        for (int unit = 0; unit < count(); ++unit) {
            if (units[unit].side != toAct || !isWaiting(unit))
                continue;
            if (records[unit].hasBegun)
                return {unit};
            waiting << unit;
        }
        return waiting;
    }

    /// Whether \a token lies on the table, or is with a unit that is.
    bool isOnTable(const Token &token) const
    {
        return token.carrier == nobody ? token.isOnGround() : units[token.carrier].isOnTable();
    }
    QPointF placeOf(const Token &token) const
    {
        return token.carrier == nobody || !isOnTable(token) ? token.place : units[token.carrier].centre();
    }

    bool operator==(const CommonState &) const = default;
};

/// The game supplies factsOf().
template<typename Field, typename State>
Armies armiesOf(const Field &field, const State &state)
{
    Armies armies;
    armies.reserve(state.count());
    for (int unit = 0; unit < state.count(); ++unit)
        armies << factsOf(field, state, unit);
    return armies;
}

/// Whether \a unit has a token that it may put down.
inline bool mayPutDown(const BattleTerms &terms, const TermsState &state, int unit)
{
    const int token = state.tokenOf(unit);
    return token != nobody && !terms.tokens[token].isPrize;
}

} // namespace fyrd
