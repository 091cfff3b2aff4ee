#pragma once

#include "app/cli/Call.h"

#include <QCommandLineOption>

namespace fyrd {

struct Command {
    QString name;
    QString syntax; ///< The usage line's text for the arguments that aren't options.
    QString purpose;
    QList<QCommandLineOption> options;
    std::function<Result<ExitStatus>(Call &)> run;
};

Command searchCommand();
Command ruleCommand();
Command rulebookCommand();
Command oddsCommand();
Command checkCommand();
Command diceCommand();
Command exportCommand();
Command generateCommand();
Command rollCommand();
Command campaignCommand();
Command battleCommand();
Command simulateCommand();
Command balanceCommand();

/// Whether the arguments after the program's name ask for the window: nothing, or one file.
bool asksForWindow(const QStringList &arguments);
/// Does what the arguments ask. A refusal is one line on standard error.
ExitStatus runCommandLine(const QStringList &arguments);

} // namespace fyrd
