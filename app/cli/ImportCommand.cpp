#include "Commands.h"
#include "model/base/Tr.h"
#include "model/editing/importing/GameImport.h"
#include "model/editing/importing/ImportFiles.h"
#include "model/editing/importing/TroopTable.h"

#include <QDir>
#include <QJsonArray>

namespace fyrd {

namespace {

Result<> addAll(GameImport &job, const ImportFiles &files)
{
    Result<> added = files.scribed ? job.add(*files.scribed) : Result<>();
    for (const ImportFiles::Table &table : files.tables) {
        added = added.and_then([&] {
            return TroopTable::read(table.text, job.troopList())
                .and_then(&TroopTable::troops)
                .and_then([&](const ImportedGame &game) { return job.add(game); })
                .map_error(atPlace(QDir::toNativeSeparators(table.path)));
        });
    }
    return added;
}

Result<ExitStatus> runImport(Call &call)
{
    const Result<QString> name = call.required("game").map([](const QString &typed) { return typed.simplified(); });
    if (!name || call.words().isEmpty())
        return failure(name ? Tr::tr("give at least one FILE to import") : name.error());
    const QString id = name->toLower();
    if (!GameFolder::isPlainName(id))
        return failure(Tr::tr("“%1” can't be the name of a game's folder").arg(*name));
    const Systems systems(call.has("output") ? call.value("output") : call.systems().houseRulesFolder());
    if (systems.houseRulesFolder().isEmpty())
        return failure(Tr::tr("house rules are turned off, so give a folder with -o"));
    const Result<ImportFiles> files = ImportFiles::read(call.words());
    if (!files)
        return failure(files.error());

    GameImport job(systems, id, files->scribed && !files->scribed->name.isEmpty() ? files->scribed->name : *name);
    if (const Result<> done = addAll(job, *files).and_then([&] { return job.save(); }); !done)
        return failure(done.error());
    const ImportReport &report = job.report();
    QStringList warbands;
    for (const Warband &warband : report.warbands)
        warbands << QDir::toNativeSeparators(job.pathOf(warband));
    if (call.has("json")) {
        QJsonObject json{{"troops", report.troops},
                         {"articles", report.articles},
                         {"skipped", QJsonArray::fromStringList(report.skipped)}};
        if (!warbands.isEmpty())
            json["warbands"] = QJsonArray::fromStringList(warbands);
        call.printJson(json);
        return ExitStatus::Done;
    }
    call.printLine(Tr::tr("%n troop(s) imported.", nullptr, report.troops));
    if (report.articles > 0)
        call.printLine(Tr::tr("%n rule(s) imported.", nullptr, report.articles));
    for (const QString &path : std::as_const(warbands))
        call.printLine(Tr::tr("The warband is in %1").arg(path));
    for (const QString &sentence : report.skipped)
        call.printLine("- " + sentence);
    return ExitStatus::Done;
}

} // namespace

Subcommand importCommand()
{
    return {"import",
            "FILE... --game ID",
            Tr::tr("Makes or extends a game from BattleScribe files, or a table of troops."),
            {{"game", Tr::tr("The game to make or to extend."), "ID"},
             {{"o", "output"}, Tr::tr("The house-rules folder, if it isn't yours."), "FOLDER"},
             {"json", Tr::tr("Prints JSON.")}},
            runImport};
}

} // namespace fyrd
