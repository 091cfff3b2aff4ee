#include "Commands.h"
#include "ProgressBar.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/playtest/balance/BalanceText.h"
#include "model/scenario/ScenarioFile.h"

#include <QThread>

namespace fyrd {

namespace {

Result<> writeBest(const Systems &systems, const Scenario &scenario, const Balancing &balancing, const QString &path)
{
    const Scenario &best = balancing.offers.isEmpty() ? scenario : balancing.offers.constFirst().scenario;
    return writeFile(path, serialise(systems.forSaving(best)));
}

Result<ExitStatus> runBalance(Call &call)
{
    const Result<qint64> seed
        = call.integer("seed", 0, std::numeric_limits<quint32>::max(), qint64(BalancePlan().seed));
    const Result<QString> path = call.soleWord("FILE");
    if (!seed || !path)
        return failure(seed ? path.error() : seed.error());
    const Result<Scenario> scenario = call.openScenario(*path);
    if (!scenario)
        return failure(scenario.error());

    const GameSystem &game = call.systems().gameOf(*scenario);
    const Result<Balancing> balancing = [&] {
        ProgressBar bar;
        return balance(game, *scenario, {.seed = quint64(*seed), .threads = QThread::idealThreadCount()},
                       bar.progress());
    }();
    if (!balancing)
        return failure(atPlace(*path)(balancing.error()));
    const Result<> written
        = call.has("output") ? writeBest(call.systems(), *scenario, *balancing, call.value("output")) : Result<>();
    if (!written)
        return failure(written.error());
    if (call.has("json"))
        call.printJson(toJson(*balancing));
    else
        call.printLine(summaryOf(*balancing).join(u'\n'));
    return ExitStatus::Done;
}

} // namespace

Subcommand balanceCommand()
{
    return {"balance",
            "FILE",
            Tr::tr("Finds small changes that would make a scenario even."),
            {{"seed", Tr::tr("The same seed gives the same changes."), "N"},
             {"json", Tr::tr("Prints JSON.")},
             {{"o", "output"}, Tr::tr("Writes the scenario with the best change."), "OUT"}},
            runBalance};
}

} // namespace fyrd
