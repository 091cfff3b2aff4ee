#pragma once

#include "model/editing/TableEditor.h"

class QWidget;

namespace fyrd {

/// Has the referee fight out one activation between \a unit and an enemy in a counted battle, wherever its map has
/// them. The result is one step of \a battle, unless the user cancels.
void fightOut(QWidget *parent, TableEditor &battle, const ItemId &unit);

} // namespace fyrd
