#pragma once

#include "views/common/Form.h"

namespace fyrd {

/// What a unit is, wherever it stands: its name, troop, size and heroes.
void addUnitFields(Form &form, const ItemId &unit);
/// Whatever decides those rows, for a FormHolder.
QStringList outlineOfUnit(const Scenario &scenario, const ItemId &unit);

} // namespace fyrd
