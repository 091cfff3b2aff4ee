#include "Commands.h"
#include "ProgressBar.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/game/Generator.h"
#include "model/games/HouseRules.h"
#include "model/games/Missions.h"
#include "model/playtest/balance/Balance.h"
#include "model/scenario/ScenarioFile.h"
#include "model/table/Prices.h"

#include <QRandomGenerator>
#include <QThread>

namespace fyrd {

namespace {

Result<Scenario> generateAsAsked(const Call &call, const Systems &systems)
{
    const Result<const GameSystem *> found = call.has("system") ? systems.game(call.value("system")) : &systems.first();
    if (!found)
        return failure(found.error());
    const GameSystem &game = **found;
    if (!game.generator())
        return failure(Tr::tr("Fyrd can't play battles of %1").arg(game.catalogue().name));
    const Catalogue &catalogue = game.catalogue();
    const QString id = call.value("setup").trimmed().toLower();
    const Setup *setup = findById(catalogue.setups, id);
    const QList<Mission> missions = setup ? QList<Mission>() : missionsOf(systems, game);
    if (!setup && !findById(missions, id))
        return call.notOneOf("setup", idsOf(catalogue.setups) + idsOf(missions));
    const Result<qint64> seed
        = call.integer("seed", 0, std::numeric_limits<quint32>::max(), QRandomGenerator::global()->generate());
    const Result<qint64> budget = call.integer("budget", 1, Force::maxBudget, catalogue.usualBudget);
    if (!seed || !budget)
        return failure(seed ? budget.error() : seed.error());
    const BoardSize board{catalogue.boardFor(int(*budget)).size, int(*budget)};
    const Scenario blank = setup ? game.newScenario(*setup, board) : findById(missions, id)->laidOutOn(board);
    ProgressBar bar;
    const Result<Scenario> made
        = call.has("even") ? generateEven(game, blank, quint32(*seed), QThread::idealThreadCount(), bar.progress())
                           : game.generator()->generate(blank, quint32(*seed));
    return made.map([&](Scenario scenario) {
        scenario.pricesWhenSaved = pricesIn(game, scenario);
        return scenario;
    });
}

/// The file is the same in every language, but a refusal is in the user's.
Result<Scenario> generateInEnglish(const Call &call)
{
    const Result<Scenario> scenario
        = call.language().inEnglish([&] { return generateAsAsked(call, Systems(houseRulesFolder())); });
    return scenario ? scenario : generateAsAsked(call, call.systems());
}

Result<ExitStatus> runGenerate(Call &call)
{
    if (!call.words().isEmpty())
        return failure(Tr::tr("“%1” is not an option").arg(call.words().constFirst()));
    return call.required("setup")
        .and_then([&](const QString &) { return call.required("output"); })
        .and_then([&](const QString &) { return generateInEnglish(call); })
        .and_then([&](const Scenario &scenario) {
            return writeFile(call.value("output"), serialise(call.systems().selfContained(scenario)));
        })
        .map([] { return ExitStatus::Done; });
}

} // namespace

Subcommand generateCommand()
{
    return {"generate",
            "--setup ID -o FILE",
            Tr::tr("Makes a random legal scenario, with both warbands deployed."),
            {{"setup", Tr::tr("A set-up or a mission, such as pitched-battle or cattle-raid."), "ID"},
             {"system", Tr::tr("The game, if it isn't the main one."), "ID"},
             {"seed", Tr::tr("The same seed gives the same file."), "N"},
             {"budget", Tr::tr("What each side may spend."), "N"},
             {"even", Tr::tr("Plays it, and makes it even. A side's budget may then change.")},
             {{"o", "output"}, Tr::tr("The file to write."), "FILE"}},
            runGenerate};
}

} // namespace fyrd
