#pragma once

#include "app/cli/Call.h"

#include <QCommandLineOption>

namespace fyrd {

struct Subcommand {
    QString name;
    QString syntax; ///< The usage line's text for the arguments that aren't options.
    QString purpose;
    QList<QCommandLineOption> options;
    std::function<Result<ExitStatus>(Call &)> run;
};

Subcommand searchCommand();
Subcommand ruleCommand();
Subcommand rulebookCommand();
Subcommand oddsCommand();
Subcommand checkCommand();
Subcommand diceCommand();
Subcommand exportCommand();
Subcommand generateCommand();
Subcommand rollCommand();
Subcommand campaignCommand();
Subcommand battleCommand();
Subcommand simulateCommand();
Subcommand balanceCommand();
Subcommand pricesCommand();
Subcommand importCommand();

/// Whether the arguments after the program's name ask for the window: nothing, or one file.
bool asksForWindow(const QStringList &arguments);
/// Does what the arguments ask. A refusal is one line on standard error.
ExitStatus runCommandLine(const QStringList &arguments);

} // namespace fyrd
