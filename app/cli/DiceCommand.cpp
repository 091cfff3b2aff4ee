#include "Commands.h"
#include "model/base/Files.h"
#include "model/base/Numbers.h"
#include "model/base/Tr.h"
#include "model/dice/language/Report.h"
#include "views/plot/PlotExport.h"

#include <QDir>
#include <QTextStream>

namespace fyrd {

namespace {

Result<QString> readProgram(const QString &path)
{
    return path == "-" ? QTextStream(stdin).read(dicecode::Program::maxLength + 1) : readFile(path).map(textOf);
}

Result<QHash<QString, int>> variablesFrom(const QStringList &assignments)
{
    QHash<QString, int> variables;
    for (const QString &assignment : assignments) {
        const QString name = assignment.section(u'=', 0, 0).trimmed();
        const std::optional<double> number = parseNumber(assignment.section(u'=', 1));
        if (name.isEmpty() || !number || *number != std::trunc(*number)
            || std::abs(*number) > std::numeric_limits<int>::max())
            return failure(Tr::tr("“%1” must be written NAME=NUMBER, with a whole number").arg(assignment));
        variables.insert(dicecode::variableFor(name), int(*number));
    }
    return variables;
}

Result<ExitStatus> runDice(Call &call)
{
    if (call.words().isEmpty())
        return failure(Tr::tr("FILE is missing; “-” is standard input"));
    const QString path = call.words().constFirst();
    const Result<QHash<QString, int>> variables = variablesFrom(call.words().mid(1));
    const Result<QString> source = variables.and_then([&](const auto &) { return readProgram(path); });
    if (!source)
        return failure(source.error());
    const auto outputs = dicecode::Program::parse(*source).and_then(
        [&](const dicecode::Program &program) { return program.run(*variables); });
    if (!outputs)
        return failure(path == "-" ? outputs.error().text()
                                   : atPlace(QDir::toNativeSeparators(path))(outputs.error().text()));

    if (call.has("plot")) {
        const Result<> plotted = dicecode::chartOf(*outputs, Cumulation::Exactly).and_then([&](const Chart &chart) {
            return saveCharts({chart}, call.value("plot"), QLocale::c());
        });
        if (!plotted)
            return failure(plotted.error());
    }
    if (const QString warning = dicecode::warningAbout(*outputs); !warning.isEmpty())
        call.note(warning);
    if (call.has("json"))
        call.printJson(dicecode::jsonOf(*outputs));
    else
        call.printLine(dicecode::plainTextOf(*outputs));
    return ExitStatus::Done;
}

} // namespace

Subcommand diceCommand()
{
    return {"dice",
            "FILE [NAME=NUMBER...]",
            Tr::tr("Runs a dice program, in AnyDice's language."),
            {{"json", Tr::tr("Prints JSON.")}, {"plot", Tr::tr("Also saves a plot, as PNG or PDF."), "FILE"}},
            runDice};
}

} // namespace fyrd
