#pragma once

#include "views/common/Form.h"

namespace fyrd {

/// Adds the fields that don't depend on where a unit stands: its name, troop, size and heroes.
void addUnitFields(Form &form, const ItemId &unit);
/// Returns whatever decides which rows addUnitFields() adds, for a FormHolder.
QStringList outlineOfUnit(const Scenario &scenario, const ItemId &unit);

} // namespace fyrd
