#include "Commands.h"
#include "ProgressBar.h"
#include "model/base/Tr.h"
#include "model/playtest/balance/ValuationText.h"
#include "views/plot/PlotExport.h"

#include <QThread>

#include <limits>

namespace fyrd {

namespace {

/// Sets the \a rows in columns, the figures to the right.
QString inColumns(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column < row.size() - 1; ++column)
            row[column]
                = column == 0 ? row[column].leftJustified(widths[column]) : row[column].rightJustified(widths[column]);
        lines << row.join("  ").trimmed();
    }
    return lines.join(u'\n');
}

Result<ExitStatus> runPrices(Call &call)
{
    ValuationPlan plan{.faction = call.value("faction").trimmed().toLower(), .threads = QThread::idealThreadCount()};
    const Result<qint64> seed = call.integer("seed", 0, std::numeric_limits<quint32>::max(), qint64(plan.seed));
    const Result<qint64> meetings = call.integer("meetings", 8, ValuationPlan::mostMeetings, plan.meetings);
    if (!seed || !meetings)
        return failure(seed ? meetings.error() : seed.error());
    plan.seed = quint64(*seed);
    plan.meetings = int(*meetings);
    const Result<const GameSystem *> game
        = call.soleWord("SYSTEM").and_then([&](const QString &id) { return call.systems().game(id); });
    if (!game)
        return failure(game.error());
    if (const QList<Faction> &factions = (*game)->catalogue().factions;
        call.has("faction") && !findById(factions, plan.faction))
        return call.notOneOf("faction", idsOf(factions));

    const Result<Valuations> valuations = valueTroops(**game, plan, ProgressBar().progress());
    if (!valuations)
        return failure(valuations.error());
    if (const Result<> plotted
        = call.has("plot") ? saveCharts({chartOf(*valuations)}, call.value("plot"), QLocale::c()) : Result<>();
        !plotted)
        return failure(plotted.error());
    if (call.has("json"))
        call.printJson(toJson(*valuations));
    else
        call.printLine(
            QStringList{verdictOn(*valuations), inColumns(rowsOf(*valuations)), methodOf(*valuations)}.join("\n\n"));
    return ExitStatus::Done;
}

} // namespace

Subcommand pricesCommand()
{
    return {"prices",
            "SYSTEM",
            Tr::tr("Estimates what each troop of a game is worth."),
            {{"faction", Tr::tr("Compares only the troops of one faction."), "ID"},
             {"meetings",
              Tr::tr("The pairs of warbands to play, for each troop. The default is %1.").arg(ValuationPlan().meetings),
              "N"},
             {"seed", Tr::tr("The same seed gives the same battles."), "N"},
             {"json", Tr::tr("Prints JSON.")},
             {"plot", Tr::tr("Also saves a plot, as PNG or PDF."), "FILE"}},
            runPrices};
}

} // namespace fyrd
