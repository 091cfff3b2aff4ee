#include "FinishedBattles.h"

#include "Tracking.h"
#include "model/support/Tr.h"

#include <QDir>

namespace fyrd {

Result<FinishedBattle> FinishedBattle::read(const Systems &systems, const QString &path)
{
    return readBattleFile(systems, path).and_then([&](const BattleFile &file) -> Result<FinishedBattle> {
        if (!file.journal)
            return failure(file.journal.error());
        const auto placed = atPlace(QDir::toNativeSeparators(path));
        const std::optional<Journal> &journal = *file.journal;
        if (!journal || !journal->epilogue)
            return failure(placed(Tr::tr("it is not a finished battle")));
        return scenarioOf(systems, journal->opening)
            .and_then([&](const Scenario &opening) -> Result<FinishedBattle> {
                if (!hasSameUnits(opening, file.table))
                    return failure(Tr::tr("its journal is of another battle"));
                return FinishedBattle{path, opening, file.table, *journal};
            })
            .map_error(placed);
    });
}

QString FinishedBattle::match() const
{
    const QString day = QLocale().toString(epilogue().endedAt.toLocalTime().date(), QLocale::ShortFormat);
    if (!journal.seating)
        return day;
    const auto &commanders = journal.seating->commanders;
    return Tr::tr("%1 against %2").arg(nameOfSeat(commanders.attacker), nameOfSeat(commanders.defender)) + " · " + day;
}

QStringList finishedBattlesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.fyrd"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

QString pathForBattle(const QString &folder, const QDateTime &endedAt)
{
    return folder + u'/' + endedAt.toUTC().toString("yyyy-MM-dd-HHmmss-zzz") + ".fyrd";
}

QString nameOfSeat(std::optional<CommanderKind> commander)
{
    return !commander                            ? Tr::tr("A player")
           : commander == CommanderKind::Cunning ? Tr::tr("Fyrd (cunning)")
                                                 : Tr::tr("Fyrd (steady)");
}

} // namespace fyrd
