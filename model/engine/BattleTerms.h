#pragma once

#include "Tokens.h"
#include "model/base/SmallList.h"

#include <QStringList>

#include <vector>

namespace fyrd {

// The goals, tokens and ending of a battle, in any game. A set-up's objective is played as goals too.

/// A goal, with what it names looked up. A goal that names something gone is never met.
struct BattleGoal : Goal {
    /// Which enemies keep a place from being held.
    enum class Contest { AnyAtIt, AnyNearerItsCentre, None };

    std::optional<Site> site;
    int targetUnit = nobody;
    int targetToken = nobody;
    std::vector<bool> countsUnit; ///< By unit.
    std::vector<int> countedTokens; ///< Those to carry. A goal to hold that has them is met by carrying one.
    std::vector<int> needs; ///< The goals that `after` names.
    std::vector<int> parts; ///< The goals that `of` names.
    int opens = 1; ///< The first turn at whose end a place is scored.
    int closes = 1;
    bool isForLastTurn = false; ///< The place is scored only in whichever turn proves to be the last.
    QString targetName;
    QString title; ///< The goal's name, if it has one.
    QString way; ///< "by holding the ford", to follow "wins".

    // Only the goals of set-ups have this small print.
    Contest contest = Contest::AnyAtIt;
    int leastModels = 1; ///< A smaller unit doesn't count.
    int turnsSettled = 0; ///< A unit counts once it has been settled at the place for so many turns in a row.
    bool needsMelee = false; ///< A unit counts only while it is in melee.
    bool draws = false; ///< Meeting the goal ends the battle in a draw, unless it is won.
    EndReason reason = EndReason::Objective;
    QString story; ///< Why the battle ended, if this goal ended it: "the relic was carried home".
};

/// What decides a battle whose last turn has ended with no goal that wins, and no sufficient lead.
struct Fallback {
    std::optional<Role> winner;
    bool goesByLosses = false; ///< The side that has lost less wins, in place of the winner.
    EndReason reason = EndReason::Time;
    QString story; ///< Empty if the points or the losses tell it.
    QString way;
};

/// All of the terms that never changes.
struct BattleTerms {
    QRectF board;
    TermLengths lengths;
    std::vector<TokenRules> tokens;
    std::vector<BattleGoal> goals;
    bool hasOwnGoals = false; ///< The goals are the scenario's, in its order, and not the set-up's.
    int lastTurn = 0; ///< A die may give one more.
    int margin = 1;
    int extraTurnOn = 0;
    Fallback fallback;
    ByRole<int> arrivalsPerTurn;
};

/// All of the terms that changes.
struct TermsState {
    int turn = 0;
    SmallList<Token, 3> tokens;
    SmallList<GoalRecord, 6> goals;

    bool isMet(int goal) const { return goal != nobody && goals[goal].times > 0; }
    /// The token that \a unit carries, or nobody.
    int tokenOf(int unit) const;
    bool operator==(const TermsState &) const = default;
};

/// Adds the tokens on \a table, but for those that the terms have already, and every other marker that a goal names.
/// The battle's units must be the table's bodies, in their order.
void addTokens(BattleTerms &terms, TermsState &opening, const Table &table);
/// Adds the scenario's own goals and its ending, after the tokens and the last turn are known. Returns the goals that
/// name something gone, or a turn that never comes.
QList<Goal> addOwnGoals(BattleTerms &terms, const Table &table);

} // namespace fyrd
