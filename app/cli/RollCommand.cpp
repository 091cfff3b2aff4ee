#include "Commands.h"
#include "model/base/Tr.h"

#include <QRandomGenerator>

namespace fyrd {

namespace {

Result<ExitStatus> listTables(Call &call)
{
    for (const GameSystem *game : call.systems().all()) {
        for (const RollTable &table : game->rollTables())
            call.printLine(game->id() + u'/' + table.id);
    }
    return ExitStatus::Done;
}

Result<TableResult> rollAsAsked(const Call &call, const ArticleRef &path)
{
    const Result<qint64> seed
        = call.integer("seed", 0, std::numeric_limits<quint32>::max(), QRandomGenerator::global()->generate());
    const Result<qint64> modifier = call.integer("modifier", -1000, 1000, 0);
    if (!seed || !modifier)
        return failure(seed ? modifier.error() : seed.error());
    return call.systems().game(path.system).and_then([&](const GameSystem *game) -> Result<TableResult> {
        const RollTable *table = findById(game->rollTables(), path.id);
        if (!table)
            return failure(Tr::tr("there is no table “%1”; “fyrd roll --list” lists them").arg(path.path()));
        Roller dice{quint32(*seed)};
        return rollOn(*table, game->rollTables(), dice, {int(*modifier)});
    });
}

Result<ExitStatus> runRoll(Call &call)
{
    if (call.has("list"))
        return listTables(call);
    return call.soleWord("SYSTEM/TABLE")
        .and_then([&](const QString &path) {
            return rollAsAsked(call, ArticleRef::parse(path, call.systems().first().id()));
        })
        .map([&](const TableResult &result) {
            call.printLine(QString::number(result.total) + ": " + result.text);
            return ExitStatus::Done;
        });
}

} // namespace

Subcommand rollCommand()
{
    return {"roll",
            "SYSTEM/TABLE",
            Tr::tr("Rolls on a table."),
            {{"seed", Tr::tr("The same seed gives the same result."), "N"},
             {"modifier", Tr::tr("Is added to the dice."), "N"},
             {"list", Tr::tr("Lists the tables.")}},
            runRoll};
}

} // namespace fyrd
