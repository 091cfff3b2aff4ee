#pragma once

#include "Html.h"
#include "model/dice/RollTable.h"

namespace fyrd {

/// A box for each modifier, radio buttons for a group, and a list for a count. tables.js adds up the data-modifier of
/// whatever is chosen.
Html modifierControls(const RollTable &table);

} // namespace fyrd
