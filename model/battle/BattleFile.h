#pragma once

#include "Journal.h"

namespace fyrd {

/// A battle's file is the scenario as it stands, with one more key, "journal", for how it came to that.
struct BattleFile {
    static Result<BattleFile> read(const Systems &systems, const QString &path);

    Scenario table;
    QJsonObject tableJson; ///< The table as the file spells it.
    /// A journal that can't be read needn't keep anybody from the table. The earliest files have none.
    Result<std::optional<Journal>> journal;
    Scenario opening; ///< The journal's, if there is one.
};

/// The file of the journal's present step. A history that would make it too large to read again is left out.
QByteArray bytesOfBattle(const Journal &journal);
/// Marks the battle in that file as entered in a campaign, and changes nothing else.
Result<> noteAftermathIn(const QString &path);

} // namespace fyrd
