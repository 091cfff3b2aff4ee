#pragma once

#include "BattleFile.h"

namespace fyrd {

/// A battle that has ended, kept in a file of its own.
struct FinishedBattle {
    static Result<FinishedBattle> read(const Systems &systems, const QString &path);

    /// The result and its reason, in a sentence.
    const QString &verdict() const { return told.account.events.constLast().text; }
    /// Who played, for a report.
    QString describePlayers() const;

    QString path;
    ToldBattle told;
    Scenario table; ///< The table at the end of the battle.
    std::optional<Seating> seating;
    Journal::Epilogue epilogue;
    std::shared_ptr<const Journal> journal;
};

/// The files of the finished battles in \a folder, the latest first.
QStringList finishedBattlesIn(const QString &folder);
QString pathForBattle(const QString &folder, const QDateTime &endedAt);

QString nameOfSeat(std::optional<CommanderKind> commander);

} // namespace fyrd
