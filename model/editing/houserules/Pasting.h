#pragma once

#include "GameDraft.h"

namespace fyrd {

/// Adds a troop to \a draft for each row of \a cells, as a spreadsheet copies them; one whose name is there already is
/// changed. The first row names the columns, or else they are in the form's order. In a game that is only data, a
/// column that the form lacks becomes a stat. It returns how many troops there were, and changes nothing if it fails.
Result<int> pasteTroops(GameDraft &draft, const QString &cells);

} // namespace fyrd
