#pragma once

#include "model/campaign/Ledger.h"
#include "model/editing/Document.h"

class QWidget;

namespace fyrd {

/// Adds a warband: one of the open scenario's, one from a file, or an empty one. Nothing, if the user cancels.
std::optional<Ledger> askToEnrol(QWidget *parent, const Ledger &ledger, const Document &scenario);

} // namespace fyrd
