#pragma once

#include "Ledger.h"

namespace fyrd {

// What Fyrd does between battles, for a warband that it runs. The same books always lead to the same choices.

/// Each figure is set only if Fyrd runs that side of the bargain.
struct RansomTerms {
    std::optional<int> asked; ///< The least that the captor takes.
    std::optional<int> offered; ///< The most that the hero's own warband pays.
};
RansomTerms ransomTermsFor(const Ledger &ledger, const CampaignHero &captive);

/// Buys back the rival's heroes from other rivals and from outsiders, fills its lead, and spends its treasury. A hero
/// whom a player holds is for that player to settle, so his ransom is kept back.
void settleAffairs(Ledger &ledger, const QString &warband);

} // namespace fyrd
