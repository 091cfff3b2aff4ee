#pragma once

#include "Journal.h"

namespace fyrd {

/// A battle's file is the scenario as it stands, plus a "journal" key that holds the battle's history.
struct BattleFile {
    static Result<BattleFile> read(const Systems &systems, const QString &path);

    Scenario table;
    QJsonObject tableJson; ///< The table as the file spells it.
    /// An unreadable journal doesn't stop the table from being opened. The earliest files have no journal.
    Result<std::optional<Journal>> journal;
    Scenario opening; ///< The journal's opening scenario, if there is a journal.
};

/// The file of the journal's present step. A history that would make it too large to read again is left out.
QByteArray bytesOfBattle(const Journal &journal);
/// Marks the battle in that file as entered in a campaign, and changes nothing else.
Result<> noteAftermathIn(const QString &path);

} // namespace fyrd
