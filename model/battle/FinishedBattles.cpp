#include "FinishedBattles.h"

#include "model/base/Tr.h"
#include "model/counting/Newcomers.h"

#include <QDir>
#include <QLocale>

namespace fyrd {

Result<FinishedBattle> FinishedBattle::read(const Systems &systems, const QString &path)
{
    return BattleFile::read(systems, path).and_then([&](const BattleFile &file) -> Result<FinishedBattle> {
        if (!file.journal)
            return failure(file.journal.error());
        const std::optional<Journal> &journal = *file.journal;
        const BattleAccount account = journal ? journal->account() : BattleAccount();
        if (account.start.isEmpty() || account.events.isEmpty() || !journal->epilogue.endedAt.isValid())
            return failure(atPlace(QDir::toNativeSeparators(path))(Tr::tr("it is not a finished battle")));
        return FinishedBattle{path,
                              withNewcomers({file.opening, account}, file.table),
                              file.table,
                              journal->seating,
                              journal->epilogue,
                              std::make_shared<Journal>(*journal)};
    });
}

QString FinishedBattle::describePlayers() const
{
    const QString day = QLocale().toString(epilogue.endedAt.toLocalTime().date(), QLocale::ShortFormat);
    if (!seating)
        return day;
    const auto &commanders = seating->commanders;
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
           : commander == CommanderKind::Green   ? Tr::tr("Fyrd (green)")
                                                 : Tr::tr("Fyrd (steady)");
}

} // namespace fyrd
