#include "Commands.h"
#include "ProgressBar.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/battle/report/BattleJson.h"
#include "model/battle/report/BattlePrint.h"
#include "model/battle/report/BattleText.h"
#include "model/playtest/PlaytestText.h"
#include "model/playtest/Summary.h"

#include <QRandomGenerator>
#include <QThread>

namespace fyrd {

namespace {

enum class Deployment { Shown, Free };
constexpr EnumIds<Deployment, 2> deploymentIds{{"shown", "free"}};

/// The arguments that both commands take: a scenario, two commanders and a seed.
struct BattleArguments {
    Scenario scenario;
    std::shared_ptr<const PreparedBattle> battle;
    ByRole<CommanderKind> commanders;
    quint64 seed = 0;

    QString heading() const
    {
        const QString match = describeMatch(commanders, seed);
        return scenario.title.isEmpty() ? match : scenario.title.simplified() + ": " + match;
    }
};

Result<BattleArguments> battleArgumentsOf(Call &call, qint64 usualSeed)
{
    const Result<CommanderKind> attacker = call.choice("attacker", commanderIds, CommanderKind::Steady);
    const Result<CommanderKind> defender = call.choice("defender", commanderIds, CommanderKind::Steady);
    if (!attacker || !defender)
        return failure(attacker ? defender.error() : attacker.error());
    const Result<qint64> seed = call.integer("seed", 0, std::numeric_limits<quint32>::max(), usualSeed);
    const Result<QString> path = call.soleWord("FILE");
    if (!seed || !path)
        return failure(seed ? path.error() : seed.error());

    return call.openScenario(*path).and_then([&](const Scenario &scenario) {
        return prepareBattle(call.systems().gameOf(scenario), scenario)
            .map_error(atPlace(*path))
            .map([&](const auto &battle) {
                return BattleArguments{scenario, battle, {*attacker, *defender}, quint64(*seed)};
            });
    });
}

Result<> writeBattleReport(const Call &call, const BattleArguments &arguments, const ToldBattle &battle,
                           const Reader &reader)
{
    const QString path = call.value("output");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return failure(atPlace(path)(Tr::tr("a battle report is a PDF, so its name must end in .pdf")));
    return call.choice("paper", paperIds, paperOfLocale())
        .and_then([&](Paper paper) {
            return printBattle(call.systems().gameOf(arguments.scenario), battle, reader,
                               describeMatch(arguments.commanders, arguments.seed), caveatsOf(*arguments.battle),
                               paper);
        })
        .and_then([](const Printout &printout) { return toPdf(printout); })
        .and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); });
}

Result<ExitStatus> runBattle(Call &call)
{
    const Result<BattleArguments> arguments = battleArgumentsOf(call, QRandomGenerator::global()->bounded(1'000'000));
    const Result<Reader::Kind> reader = call.choice("for", readerIds, Reader::Players);
    if (!arguments || !reader)
        return failure(arguments ? reader.error() : arguments.error());
    const ToldBattle whole{arguments->scenario,
                           arguments->battle->match(arguments->commanders, {})->tell(seedOfBattle(arguments->seed, 0))};
    if (const QString fault = arguments->battle->fault(); !fault.isEmpty())
        return failure(fault);
    if (const Result<> written = call.has("output") ? writeBattleReport(call, *arguments, whole, *reader) : Result<>();
        !written)
        return failure(written.error());

    const ToldBattle known = battleFor(*reader, call.systems().gameOf(whole.opening), whole);
    const BattleAccount &account = known.account;
    if (!call.has("for") && (call.has("output") || !call.has("json"))
        && known.opening.itemIds().size() < whole.opening.itemIds().size())
        call.note(Tr::tr("This is the players' copy, which leaves out the secrets. For those, add --for umpire."));
    if (call.has("json")) {
        // A program needs the state of every unit, so it gets less only if it asks.
        QJsonObject json = toJson(call.has("for") ? account : whole.account, arguments->scenario.board.unit);
        json["seed"] = qint64(arguments->seed);
        call.printJson(json);
    } else {
        const QStringList story = call.has("output") ? QStringList(account.events.constLast().text) : storyOf(account);
        call.printLine((QStringList(arguments->heading()) + story + caveatsOf(*arguments->battle)).join(u'\n'));
    }
    return ExitStatus::Done;
}

Result<ExitStatus> runSimulate(Call &call)
{
    const SimulationPlan usual;
    const Result<qint64> battles = call.integer("battles", 1, SimulationPlan::maxBattles, usual.battles);
    const Result<qint64> threads = call.integer("threads", 1, SimulationPlan::maxThreads, QThread::idealThreadCount());
    if (!battles || !threads)
        return failure(battles ? threads.error() : battles.error());
    const Result<BattleArguments> arguments = battleArgumentsOf(call, qint64(usual.seed));
    if (!arguments)
        return failure(arguments.error());

    const Result<Deployment> deployment = call.choice("deploy", deploymentIds, Deployment::Shown);
    const Result<Playtest> test = deployment.and_then([&](Deployment chosen) {
        const Scenario scenario
            = chosen == Deployment::Free ? withFreeDeployment(arguments->scenario) : arguments->scenario;
        return playtest(call.systems().gameOf(scenario), scenario,
                        {arguments->commanders, *battles, arguments->seed, int(*threads)}, ProgressBar().progress());
    });
    if (!test)
        return failure(test.error());

    if (call.has("json")) {
        call.printJson(toJson(*test));
    } else {
        const BattleTotals &totals = test->sums.totals;
        const QStringList heading{arguments->heading() + ", " + Tr::tr("%n battle(s)", nullptr, int(totals.battles)),
                                  QString()};
        const QStringList advice = adviceOn(*test);
        call.printLine((heading + summaryOf(totals, *test->battle)
                        + (advice.isEmpty() ? advice : QStringList(QString()) + advice) + caveatsOf(*test->battle))
                           .join(u'\n'));
    }
    return ExitStatus::Done;
}

QList<QCommandLineOption> battleOptions()
{
    const QString commanders = commanderIds.all().join(", ");
    return {{"attacker", Tr::tr("Who commands the attacker: %1. The default is steady.").arg(commanders), "WHO"},
            {"defender", Tr::tr("Who commands the defender."), "WHO"},
            {"seed", Tr::tr("The same seed gives the same battles."), "N"},
            {"json", Tr::tr("Prints JSON.")}};
}

} // namespace

Subcommand battleCommand()
{
    return {
        "battle", "FILE", Tr::tr("Plays one battle, and tells its story."),
        battleOptions()
            << QCommandLineOption({"o", "output"}, Tr::tr("Writes a report, with a map of each turn."), "REPORT.pdf")
            << QCommandLineOption("for",
                                  Tr::tr("Whose secrets the story and the report may tell. The default is players."),
                                  readerIds.all().join(u'|'))
            << QCommandLineOption("paper", Tr::tr("The default is the locale's."), paperIds.all().join(u'|')),
        runBattle};
}

Subcommand simulateCommand()
{
    return {"simulate", "FILE", Tr::tr("Plays many battles, and sums them up."),
            battleOptions() << QCommandLineOption(
                "battles", Tr::tr("How many to play. The default is %1.").arg(SimulationPlan().battles), "N")
                            << QCommandLineOption("deploy",
                                                  Tr::tr("With free, the commanders deploy every unit themselves."),
                                                  deploymentIds.all().join(u'|'))
                            << QCommandLineOption("threads", Tr::tr("The default is one for each core."), "N"),
            runSimulate};
}

} // namespace fyrd
