#pragma once

#include "model/campaign/Ledger.h"

class QWidget;

namespace fyrd {

/// Asks which of the campaign's warbands each force of \a played was, or whether it is to join as a new one, and marks
/// it so. The ledger comes back with any newcomers, unless the user cancels.
std::optional<Ledger> askWhoFought(QWidget *parent, const Ledger &ledger, Scenario &played);

} // namespace fyrd
