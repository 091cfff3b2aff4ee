#include "Commands.h"
#include "model/base/Tr.h"
#include "model/table/PlacementRules.h"

#include <QJsonArray>

namespace fyrd {

namespace {

ExitStatus printFindings(Call &call, const Scenario &scenario)
{
    const GameSystem &game = call.systems().gameOf(scenario);
    const QList<Finding> findings = checkTable(Table(game, scenario), scenario.board.unit);

    QJsonArray json;
    QStringList lines;
    for (const Finding &finding : findings) {
        json << QJsonObject{{"rule", finding.rule},
                            {"severity", severityIds(finding.severity)},
                            {"items", QJsonArray::fromStringList(finding.items)},
                            {"message", finding.message},
                            {"article", finding.article}};
        lines << QStringLiteral("%1: %2 [%3, %4]")
                     .arg(severityIds(finding.severity), finding.message.simplified(), finding.rule,
                          ArticleRef{game.id(), finding.article}.path());
    }
    if (call.has("json"))
        call.printJson(QJsonObject{{"findings", json}});
    else
        call.printLine(findings.isEmpty() ? Tr::tr("The scenario breaks no rules.") : lines.join(u'\n'));
    return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0 ? ExitStatus::FoundErrors
                                                                                 : ExitStatus::Done;
}

Result<ExitStatus> runCheck(Call &call)
{
    return call.soleWord("FILE")
        .and_then([&](const QString &path) { return call.openScenario(path); })
        .map([&](const Scenario &scenario) { return printFindings(call, scenario); });
}

} // namespace

Subcommand checkCommand()
{
    return {"check",
            "FILE",
            Tr::tr("Checks a scenario against the placement and warband rules."),
            {{"json", Tr::tr("Prints JSON.")}},
            runCheck};
}

} // namespace fyrd
