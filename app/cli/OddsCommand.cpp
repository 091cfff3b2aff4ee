#include "Commands.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/odds/OddsText.h"
#include "views/plot/PlotExport.h"

#include <QFile>
#include <QJsonArray>
#include <QLocale>

namespace fyrd {

namespace {

Result<Odds> solved(const Request &request, Detail detail)
{
    return request.solve(detail).map_error([](const Refusal &refusal) { return refusal.reason; });
}

Result<ExitStatus> listProcedures(Call &call)
{
    QJsonArray json;
    QStringList texts;
    for (const GameSystem *game : call.systems().all()) {
        for (const Procedure &procedure : game->procedures()) {
            json << toJson(procedure);
            texts << toPlainText(procedure);
        }
    }
    if (call.has("json"))
        call.printJson(json);
    else
        call.printLine(texts.join("\n\n"));
    return ExitStatus::Done;
}

Result<Odds> answerJson(const Systems &systems, const QJsonObject &json)
{
    if (!json["procedure"].isString())
        return failure(Tr::tr("procedure must be text, such as “%1”").arg(systems.first().procedures().first().path()));
    if (json.contains("inputs") && !json["inputs"].isObject())
        return failure(Tr::tr("inputs must be an object"));
    return systems.procedure(json["procedure"].toString()).and_then([&](const Procedure *procedure) {
        Request request(*procedure);
        return parseInputs(request, json["inputs"].toObject()).and_then([&] {
            return solved(request, Detail::NumbersOnly);
        });
    });
}

Result<ExitStatus> answerBatch(Call &call)
{
    const QString path = call.value("batch");
    QFile file(path);
    // By descriptor and unbuffered, so that a program can ask and be answered a line at a time.
    if (!(path == "-" ? file.open(fileno(stdin), QIODevice::ReadOnly | QIODevice::Unbuffered)
                      : file.open(QIODevice::ReadOnly)))
        return failure(Tr::tr("%1: can't be read (%2)").arg(path, file.errorString()));

    for (QByteArray line = file.readLine(maxFileSize); !line.isEmpty() && call.canPrint();
         line = file.readLine(maxFileSize)) {
        if (line.size() >= maxFileSize - 1 && !line.endsWith('\n')) {
            while (!line.isEmpty() && !line.endsWith('\n'))
                line = file.readLine(maxFileSize);
            call.printJson(
                QJsonObject{{"error", Tr::tr("the line is longer than the limit of %1 MB").arg(maxFileSize >> 20)}});
            continue;
        }
        if (line.trimmed().isEmpty())
            continue;
        const Result<Odds> odds
            = parseJsonObject(line.trimmed()).and_then(std::bind_front(answerJson, std::cref(call.systems())));
        call.printJson(odds ? toJson(*odds) : QJsonObject{{"error", odds.error()}});
    }
    return ExitStatus::Done;
}

Result<Request> requestFrom(const Procedure &procedure, const QStringList &assignments)
{
    Request request(procedure);
    for (const QString &assignment : assignments) {
        if (!assignment.contains(u'='))
            return failure(Tr::tr("“%1” must be written KEY=VALUE").arg(assignment));
        if (const Result<> parsed = request.parse(assignment.section(u'=', 0, 0), assignment.section(u'=', 1)); !parsed)
            return failure(parsed.error());
    }
    return request;
}

Result<> savePlot(const Request &request, const Odds &odds, const QString &path)
{
    QList<Chart> charts = QList{outcomesChart(odds)} + lossesCharts(odds, Cumulation::Exactly);
    charts.first().caption = describeRequest(request);
    return saveCharts(charts, path, QLocale::c());
}

Result<ExitStatus> answerOne(Call &call)
{
    if (call.words().isEmpty())
        return failure(Tr::tr("SYSTEM/PROCEDURE is missing; “fyrd odds --list” lists them"));
    const Result<Request> request
        = call.systems().procedure(call.words().constFirst()).and_then([&](const Procedure *procedure) {
              return requestFrom(*procedure, call.words().mid(1));
          });
    const Result<Odds> odds = request.and_then([](const Request &asked) { return solved(asked, Detail::Explained); });
    if (!odds)
        return failure(odds.error());
    if (const Result<> plotted = call.has("plot") ? savePlot(*request, *odds, call.value("plot")) : Result<>();
        !plotted)
        return failure(plotted.error());
    if (call.has("json"))
        call.printJson(toJson(*odds));
    else
        call.printLine(toPlainText(*odds));
    return ExitStatus::Done;
}

Result<ExitStatus> runOdds(Call &call)
{
    if (!call.has("list") && !call.has("batch"))
        return answerOne(call);
    if (!call.words().isEmpty() || call.has("plot") || call.has("list") == call.has("batch"))
        return failure(Tr::tr("--list and --batch each stand alone, without a procedure or --plot"));
    return call.has("list") ? listProcedures(call) : answerBatch(call);
}

} // namespace

Subcommand oddsCommand()
{
    return {"odds",
            "SYSTEM/PROCEDURE [KEY=VALUE...]",
            Tr::tr("Works out exact odds."),
            {{"json", Tr::tr("Prints JSON.")},
             {"plot", Tr::tr("Also saves a plot, as PNG or PDF."), "FILE"},
             {"batch", Tr::tr("Answers one JSON request per line; “-” is standard input."), "FILE"},
             {"list", Tr::tr("Lists the procedures and their inputs.")}},
            runOdds};
}

} // namespace fyrd
