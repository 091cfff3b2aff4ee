#pragma once

#include "model/editing/TableEditor.h"

class QWidget;

namespace fyrd {

/// Asks what unit appears in a counted battle, and adds it. It takes the place of the marker \a blind, if one is named.
void askForNewUnit(QWidget *parent, TableEditor &battle, const ItemId &blind = {});

} // namespace fyrd
