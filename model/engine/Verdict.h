#pragma once

#include "GoalRules.h"

namespace fyrd {

/// How a battle ended, and why.
struct Verdict {
    Conclusion conclusion;
    std::optional<int> goal; ///< The goal that ended the battle at once.
    std::optional<ByRole<int>> points; ///< Set only if the points were looked at.
    bool isFallback = false; ///< Neither a goal nor a lead in points decided it.
};

ByRole<int> pointsOf(const BattleTerms &terms, const TermsState &state);
/// Empty unless a goal that ends the battle has been met.
std::optional<Verdict> verdictOfGoals(const BattleTerms &terms, const TermsState &state);
/// The verdict after the last turn, whose places must have been scored.
Verdict finalVerdict(const BattleTerms &terms, const TermsState &state, const Armies &armies);
/// The verdict if the battle were called off now.
Verdict verdictAsItStands(const BattleTerms &terms, TermsState state, const Armies &armies);

} // namespace fyrd
