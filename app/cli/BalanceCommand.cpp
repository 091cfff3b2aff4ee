#include "Commands.h"
#include "ProgressBar.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/playtest/Opinions.h"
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

Balancing confirmed(const GameSystem &game, Balancing balancing)
{
    ProgressBar bar;
    const Progress progress = bar.progress();
    confirmOffers(game, balancing.offers, QThread::idealThreadCount(), progress.stop,
                  [&](qsizetype offer, const BattleTotals &totals) {
                      balancing.offers[offer].cunning = totals;
                      progress.report(double(totals.battles) / Opinions::cunningBattles);
                  });
    return balancing;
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
    const Result<Balancing> balancing =
        [&] {
            ProgressBar bar;
            return balance(game, *scenario, {.seed = quint64(*seed), .threads = QThread::idealThreadCount()},
                           bar.progress());
        }()
            .map([&](const Balancing &found) { return call.has("confirm") ? confirmed(game, found) : found; });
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
             {"confirm", Tr::tr("Has cunning commanders play each change too, which takes minutes.")},
             {"json", Tr::tr("Prints JSON.")},
             {{"o", "output"}, Tr::tr("Writes the scenario with the best change."), "OUT"}},
            runBalance};
}

} // namespace fyrd
