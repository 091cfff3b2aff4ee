#pragma once

#include "BattleTerms.h"

#include <span>

namespace fyrd {

// When goals are met. The game says how its units stand, and rolls any dice.

/// Two sums of costs that differ by no more than this are equal.
inline constexpr double equalCosts = 1e-6;

/// What the goals need to know of a unit.
struct UnitFacts {
    Role side = Role::Attacker;
    Box box;
    int models = 0; ///< Those on the table.
    int modelsAway = 0; ///< Those that are yet to arrive, or have left by choice.
    std::optional<Edge> leftBy;
    double cost = 0;
    double costLost = 0;
    int turnsSettled = 0; ///< The turns in a row that the unit has spent at rest at its goal's place.
    bool isFleeing = false; ///< The unit is fleeing or shaken, and so is at no place.
    bool isEngaged = false;
    bool isUnknown = false; ///< The unit is a secret reserve, in the battle as its enemy knows it.

    bool isOnTable() const { return models > 0; }
    bool isSteady() const { return models > 0 && !isFleeing; }
    bool isDestroyed() const { return models + modelsAway == 0 && !isUnknown; }
};
using Armies = SmallList<UnitFacts, 16>;

/// Whether \a token lies on the table, or is with a unit that is.
inline bool isOnTable(const Token &token, const Armies &armies)
{
    return token.carrier == nobody ? token.isOnGround() : armies[token.carrier].isOnTable();
}

/// Whether every goal that \a goal waits for has been met.
bool isUnlocked(const BattleGoal &goal, const TermsState &state);
/// Whether \a unit would be at the goal's zone, piece, marker or edge, if it stood at \a place and wasn't fleeing.
bool isAt(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, int unit, const Box &place);
/// Whether \a unit is on the table, not fleeing, and at the goal's place.
inline bool occupies(const BattleTerms &terms, const TermsState &state, const Armies &armies, int unit,
                     const BattleGoal &goal)
{
    return armies[unit].isSteady() && isAt(terms, state, goal, unit, armies[unit].box);
}
/// How often a goal to hold a place would be met, if it were scored now.
int timesHeld(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, const Armies &armies);
/// Whether \a side has lost so many \a percent of its cost.
bool hasLost(const Armies &armies, Role side, int percent);
/// The models, of those that count for \a goal, that have left by its edge.
int modelsGone(const BattleGoal &goal, const Armies &armies);

/// A goal's number, and how many more times it has just been met.
struct GoalScore {
    int goal = 0;
    int times = 1;
};
using GoalScores = SmallList<GoalScore, 4>;

enum class ScoringTime {
    Activation, ///< No place is scored.
    EndOfTurn,
    EndOfLastTurn,
    CalledOff ///< Every place that was still to be scored is scored once.
};

/// Notes every goal that is met at this time, and then those that were waiting for them.
GoalScores scoreGoals(const BattleTerms &terms, TermsState &state, const Armies &armies, ScoringTime time);
/// Scores the token that \a unit has brought to \a place, for every goal that wants it there, and then removes it.
GoalScores deliverToken(const BattleTerms &terms, TermsState &state, int unit, const Box &place);
/// The task that a free \a unit would try by spending its activation at \a place; or nobody.
int taskAt(const BattleTerms &terms, const TermsState &state, int unit, const Box &place);
/// Whether \a unit, ending a move at \a place, may leave for \a goal.
bool mayLeaveFor(const BattleTerms &terms, const TermsState &state, const BattleGoal &goal, int unit, const Box &place);
/// Notes that \a goal has been met so many more \a times.
void meetGoal(TermsState &state, int goal, int times = 1);

} // namespace fyrd
