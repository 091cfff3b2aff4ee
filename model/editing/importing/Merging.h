#pragma once

#include "ImportedGame.h"
#include "model/editing/houserules/GameDraft.h"
#include "model/scenario/ScenarioFile.h"

namespace fyrd {

struct ImportReport {
    int troops = 0;
    int articles = 0; ///< Those for rules, abilities and weapons, and not the troops' own.
    QList<Warband> warbands;
    QStringList skipped;
};

/// Adds what was \a imported to \a draft, and updates what is there by the same name. The \a record holds what earlier
/// imports gave, and is brought up to date. Whatever the user has changed or removed since then stays as it is. If
/// this fails, it changes nothing.
Result<ImportReport> merge(GameDraft &draft, const ImportedGame &imported, QJsonObject &record);

} // namespace fyrd
