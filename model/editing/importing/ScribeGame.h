#pragma once

#include "ImportedGame.h"
#include "ScribeFile.h"

namespace fyrd {

/// Finds the troops, rules and rosters in BattleScribe \a files, which may link to one another. It applies no modifier,
/// and reads no constraint but a unit's least and most models.
Result<ImportedGame> gameScribedIn(const QList<ScribeFile> &files);

} // namespace fyrd
