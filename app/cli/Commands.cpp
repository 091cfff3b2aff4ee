#include "Commands.h"

#include "model/base/Tr.h"
#include "model/games/HouseRules.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QTextStream>

namespace fyrd {

namespace {

QList<Subcommand> allCommands()
{
    return {searchCommand(),   ruleCommand(),     rulebookCommand(), oddsCommand(),     checkCommand(),
            exportCommand(),   generateCommand(), rollCommand(),     campaignCommand(), battleCommand(),
            simulateCommand(), balanceCommand(),  pricesCommand(),   diceCommand(),     importCommand()};
}

std::optional<Subcommand> commandCalled(const QString &name)
{
    for (const Subcommand &command : allCommands()) {
        if (command.name.compare(name, Qt::CaseInsensitive) == 0)
            return command;
    }
    return std::nullopt;
}

QString overview()
{
    QStringList lines{
        Tr::tr("Usage: fyrd [FILE]           Opens the window."), Tr::tr("       fyrd COMMAND [--help]"), {}};
    for (const Subcommand &command : allCommands())
        lines << "  " + command.name.leftJustified(10) + command.purpose;
    return lines.join(u'\n');
}

Result<ExitStatus> show(const QString &text, Output &output)
{
    output.printLine(text.trimmed());
    return output.result().map([] { return ExitStatus::Done; });
}

Result<ExitStatus> runCommand(const Subcommand &command, const QStringList &arguments, Language &language,
                              Output &output)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.purpose);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, Tr::tr("Shows this help.")});
    if (!parser.parse(arguments))
        return failure(parser.errorText());
    // Qt's own first line would put the options before the command.
    if (parser.isSet("help"))
        return show(Tr::tr("Usage: fyrd %1 %2 [options]").arg(command.name, command.syntax) + u'\n'
                        + parser.helpText().section(u'\n', 1),
                    output);

    const Systems systems(houseRulesFolder());
    Call call(parser, systems, language, output);
    // A broken house rule may be the true cause of a refusal.
    const auto withProblems = [&](const QString &error) {
        const QStringList problems = systems.houseRuleProblems();
        return problems.isEmpty() ? error
                                  : Tr::tr("%1 (house rules that are not in use: %2)").arg(error, problems.join("; "));
    };
    return command.run(call).map_error(withProblems).and_then([&](ExitStatus status) {
        return output.result().map([&] {
            for (const QString &note : systems.houseRuleProblems() + call.notes())
                QTextStream(stderr) << note << Qt::endl;
            return status;
        });
    });
}

Result<ExitStatus> dispatch(const QStringList &arguments, Language &language)
{
    Output output;
    const QString first = arguments.value(0);
    if (const std::optional<Subcommand> command = commandCalled(first))
        return runCommand(*command, arguments, language, output);
    if (first == "--help" || first == "-h" || first == "help")
        return show(overview(), output);
    if (first == "--version" || first == "-v")
        return show("Fyrd " + QCoreApplication::applicationVersion(), output);
    return failure(Tr::tr("“%1” is not a command; “fyrd --help” lists them").arg(first));
}

} // namespace

bool asksForWindow(const QStringList &arguments)
{
    if (arguments.value(0) == "--")
        return arguments.size() <= 2;
    if (arguments.size() != 1)
        return arguments.isEmpty();
    const QFileInfo file(arguments.first());
    return !arguments.first().startsWith(u'-') && !commandCalled(arguments.first())
           && (file.isFile() || !file.suffix().isEmpty());
}

ExitStatus runCommandLine(const QStringList &arguments)
{
    Language language(wantedLanguages());
    const Result<ExitStatus> status = dispatch(arguments, language);
    if (!status)
        QTextStream(stderr) << status.error().simplified() << Qt::endl;
    return status.value_or(ExitStatus::Refused);
}

} // namespace fyrd
