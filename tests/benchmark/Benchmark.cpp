#include "model/base/Language.h"
#include "model/dice/language/Program.h"
#include "model/editing/Fragments.h"
#include "model/games/ShippedScenarios.h"
#include "model/odds/Studies.h"
#include "model/output/print/Layouts.h"
#include "model/playtest/balance/Balance.h"
#include "tests/support/Simulation.h"
#include "tests/support/WindowDriver.h"
#include "views/fairness/FairnessMeter.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTextStream>

// Prints the figures of docs/performance.md. Its arguments, if any, name the parts to run.

#ifdef Q_OS_LINUX
#include "model/battle/Debriefing.h"
#include "model/battle/SavedBattle.h"
#include "model/editing/Edits.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "tests/support/BattleDriver.h"
#include "tests/support/ClubTable.h"
#include "tests/support/Skirmish.h"

#include <sys/resource.h>
#endif

namespace {

using namespace fyrd;
using namespace fyrd::test;

double medianOf(QList<double> times)
{
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// The median, in milliseconds. \a work is told which run it is.
template<typename Work>
double timed(int runs, Work work)
{
    QList<double> times;
    for (int i = 0; i < runs; ++i) {
        QElapsedTimer timer;
        timer.start();
        work(i);
        times << double(timer.nsecsElapsed()) / 1e6;
    }
    return medianOf(times);
}

QByteArray bookletOf(const Scenario &scenario)
{
    return toPdf(planScenario(systems().gameOf(scenario), scenario, PageLayout::Booklet, {}).value()).value();
}

void report(const QString &what, double figure, const QString &unit = "ms")
{
    QTextStream(stdout) << what.leftJustified(62) << QString::number(figure, 'f', 2).rightJustified(9) << ' ' << unit
                        << Qt::endl;
}

/// A generated table whose units are replaced by rows of groups, \a units in all.
Scenario crowdedTable(int units)
{
    Scenario scenario = generated("pitched-battle", 1, 1500);
    for (Force &force : scenario.forces) {
        const Unit pattern{.troop = force.units.first().troop, .front = 3};
        force.units.clear();
        for (int i = 0; i < units / 2; ++i) {
            Unit unit = pattern;
            const int rank = i / 20;
            const double depth = 3 + 4 * rank;
            unit.position
                = QPointF(4 + 5.5 * (i % 20), force.role == Role::Defender ? depth : scenario.board.depth - depth);
            addUnit(scenario, force.role, unit);
        }
    }
    for (const Terrain &piece : QList(scenario.terrain)) {
        for (int copy = 1; copy < units / 24; ++copy)
            insertItems(scenario, extractItems(scenario, {piece.id}), QPointF(copy, copy));
    }
    return scenario;
}

/// Ten of \a usual, side by side.
Scenario longTable(const Scenario &usual)
{
    Scenario scenario = usual;
    scenario.board.width *= 10;
    for (int copy = 1; copy < 10; ++copy) {
        for (const ItemId &id : insertItems(scenario, usual, {})) {
            // Moving a river would leave its end at the board's edge.
            if (Terrain *piece = findById(scenario.terrain, id); piece && piece->isCourse())
                piece->nodes.translate(copy * usual.board.width, 0);
            else
                moveItems(scenario, {id}, {copy * usual.board.width, 0});
        }
    }
    return scenario;
}

/// The milliseconds from starting \a program until it reports each of \a stages.
QList<double> timeStart(const QString &program, const QString &home, const QByteArrayList &stages)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", home);
    QProcess process;
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationDirPath() + u'/' + program, {});
    QList<double> times;
    for (const QByteArray &stage : stages) {
        if ((!process.canReadLine() && !process.waitForReadyRead()) || process.readLine().trimmed() != stage)
            qFatal("%s failed", qUtf8Printable(program));
        times << double(timer.nsecsElapsed()) / 1e6;
    }
    process.kill();
    process.waitForFinished();
    return times;
}

/// The two programs take turns, so that both meet the same machine.
void measureStart()
{
    const QTemporaryDir home;
    QList<double> empty;
    QList<double> painted;
    QList<double> complete;
    for (int run = 0; run < 41; ++run) {
        empty += timeStart("fyrd_empty_paint", home.path(), {"painted"});
        const QList<double> times = timeStart("fyrd_first_paint", home.path(), {"painted", "complete"});
        painted << times[0];
        complete << times[1];
    }
    report("Start to first paint: an empty Qt window", medianOf(empty));
    report("  Fyrd with a scenario", medianOf(painted));
    report("  which is longer by a factor of", medianOf(painted) / medianOf(empty), {});
    report("  Fyrd with its panels and icons too", medianOf(complete));
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    report("  Fyrd's peak resident memory", double(usage.ru_maxrss) / 1000, "MB");
#endif
}

void measureDice()
{
    const auto measure = [](const QString &what, const QString &source) {
        report(what, timed(21, [&](int) { dicecode::Program::parse(source).value().run().value(); }));
    };
    measure("100d100", "100d100");
    measure("[highest 5 of 20d10]", "[highest 5 of 20d10]");
    measure("The pairs won by 5d6 against 5d6",
            "function: wins A:s against B:s { W: 0 loop I over {1..#A} { if I@A > I@B { W: W + 1 } } result: W }"
            "output [wins 5d6 against 5d6]");
    measure("1000d100", "1000d100");
}

void measureOdds()
{
    // The engine keeps nothing between requests, so every run is cold.
    const Request charge = requestFor("charge attacker.troop=gesithas attacker.models=12 attacker.chieftain=true "
                                      "defender.troop=mearc-threat defender.models=12 reaction=shoot rounds=all");
    const double exact = timed(201, [&](int) { charge.solve(Detail::NumbersOnly).value(); });
    report("The heaviest charge", exact);
    report("  with its working and rounds", timed(201, [&](int) { charge.solve().value(); }));
    Roller dice(1);
    const Band gesithas{true, {"spearmen", "brutality"}, 12, 5, true};
    const Band mearcThreat{true, {"spearmen", "bows"}, 12};
    const double rolled = timed(5, [&](int) {
        for (int run = 0; run < 10'000; ++run)
            playCharge(gesithas, mearcThreat, true, dice);
    });
    report("  10,000 runs with dice take longer by a factor of", rolled / exact, {});

    const MatchUps grid(requestFor("charge attacker.models=12 rounds=all"), MatchUps::Parity::EqualSize, {});
    report("The 28 x 28 heat map, 12 models, to the finish", timed(5, [&](int) {
               for (qsizetype row = 0; row < grid.troops(0).size(); ++row)
                   grid.solveRow(row);
           }));
}

void measureSearch(int copies)
{
    QList<SearchIndex::Entry> entries;
    for (int i = 0; i < copies; ++i)
        entries += systems().searchEntries();
    const SearchIndex index(entries, systems().glossary());
    QList<std::pair<double, QString>> times;
    for (const QStringList &row : dataRows("search/players.tsv")) {
        for (QString typed = row[0]; !typed.isEmpty(); typed.chop(1))
            times.emplaceBack(timed(3, [&](int) { index.search(typed).value(); }), typed);
    }
    std::ranges::sort(times);
    report(QStringLiteral("A search keystroke over %1 articles, median").arg(entries.size()),
           times[times.size() / 2].first);
    report(QStringLiteral("  the slowest, \"%1\"").arg(times.last().second), times.last().first);
}

/// A frame is a move, a check and a repaint.
void measureDragging(const Scenario &scenario, const QString &name)
{
    WindowDriver fyrd;
    fyrd.window.document().replace(scenario);
    const Table table = fyrd.window.document().table();
    const auto wood = std::ranges::find(table.pieces, false, &Terrain::isCourse);
    for (const auto &[what, start] : {std::pair("a unit", table.bodies.first().centre()), {"a piece", wood->centre}}) {
        fyrd.hold(start, start + QPointF(2, 2));
        report(QStringLiteral("A frame of dragging %1, in %2").arg(what, name), timed(101, [&, from = start](int i) {
                   fyrd.pointAt(from + QPointF(2, 2) + 0.25 * QPointF(i, i), Qt::LeftButton);
                   QCoreApplication::processEvents();
               }));
        fyrd.press(Qt::Key_Escape);
    }
}

void measureEditing()
{
    const Scenario usual = firstShippedScenario(systems());
    for (const auto &[scenario, how] : {std::pair(usual, "as shipped"),
                                        {longTable(usual), "side by side"},
                                        {crowdedTable(24), "in rows"},
                                        {crowdedTable(240), "heaped"}}) {
        const QByteArray file = serialise(scenario);
        report(QStringLiteral("Checking %1 items, %2").arg(scenario.itemIds().size()).arg(how),
               timed(51, [&](int) { checkTable(Table(game(), scenario), LengthUnit::Centimetre); }));
        report("  exporting its booklet", timed(3, [&](int) { bookletOf(scenario); }));
        WindowDriver opener;
        report("  opening it in the window, to the paint", timed(11, [&](int) {
                   opener.window.document().replace(systems().readScenario(file).value());
                   opener.window.repaint();
               }));
    }
    measureDragging(crowdedTable(24), "24 units");
    measureDragging(shipped("ford"), "Hold the Ford");
}

/// Battles a second, from a cold start: the time includes finding the ways across the table.
double rateOf(const Scenario &scenario, CommanderKind both, int battles, int threads)
{
    return 1000 * battles / timed(3, [&](int) { simulated(scenario, {both, both}, battles, threads); });
}

void reportPeakMemory()
{
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("  peak resident memory so far", double(usage.ru_maxrss) / 1000, "MB");
#endif
}

void measureBattles()
{
    using enum CommanderKind;
    const Scenario usual = firstShippedScenario(systems());
    const double onTwo = rateOf(usual, Steady, 2000, 2);
    report("Steady against steady, 2,000 Pitched Battles on two threads", onTwo, "a second");
    reportPeakMemory();
    report("  faster than one thread by a factor of", onTwo / rateOf(usual, Steady, 2000, 1), {});
    report("  20,000 battles", rateOf(usual, Steady, 20'000, 2), "a second");
    reportPeakMemory();
    report("  ten of the table side by side", rateOf(longTable(usual), Steady, 20, 2), "a second");
    reportPeakMemory();

    const Scenario open = openTable({unitAt("a1", "gebur", {14, 55}), withHero(unitAt("a2", "geoguthe", {31, 55}, 9)),
                                     unitAt("a3", "duguthe", {47, 55})},
                                    {unitAt("d1", "aulue", {17, 5}, 9), withHero(unitAt("d2", "aulue", {30, 5})),
                                     unitAt("d3", "campwyr", {44, 5})});
    report("Rush against rush, six units in the open, on one thread", rateOf(open, Rush, 100'000, 1), "a second");
}

/// Each run has a game of its own, whose dice programs have yet to be solved.
void measureSkirmishes()
{
    using enum CommanderKind;
    const auto rateOf = [](const QString &name, ByRole<CommanderKind> commanders, int battles, int threads) {
        const Scenario scenario = skirmishSample(name);
        return 1000 * battles / timed(3, [&](int) {
                   const auto loose
                       = clubSystems().tryOut(scenario.system, clubSystems().houseRulesOf(scenario.system));
                   simulate(*prepareBattle(*loose->game, scenario).value(), {commanders, battles, 1, threads});
               });
    };
    report("Steady against steady, the first 100 of The Harrying on two threads",
           1e5 / rateOf("even-harrying", {}, 100, 2), "ms");
    report("  4,000 battles", rateOf("even-harrying", {}, 4000, 2), "a second");
    report("  of Lanterns and Ash", rateOf("even-lanterns", {}, 4000, 2), "a second");
    report("  of Flagrant Coasts", rateOf("even-coasts", {}, 4000, 2), "a second");
    report("Rush against hold in The Harrying, on one thread", rateOf("harrying-lines", {Rush, Hold}, 100'000, 1),
           "a second");
    reportPeakMemory();

    const Scenario usual = skirmishSample("even-harrying");
    report("Steady against steady, ten of that table side by side",
           1000 * 40 / timed(3, [&](int) { totalsOf(longTable(usual), {}, 40); }), "a second");
    report("Cunning against cunning, a battle on one thread",
           timed(3, [&](int) { totalsOf(usual, {Cunning, Cunning}, 2, 1); }) / 2, "ms");
    reportPeakMemory();
}

/// The cunning commander plays both sides of each shipped battle.
void measureCunning()
{
    using namespace brytenwalda;
    QList<double> times;
    for (const Scenario &scenario : shippedScenarios(systems())) {
        if (scenario.system != game().id())
            continue;
        const auto prepared = preparedFor(scenario);
        const std::unique_ptr<Commander> cunning = prepared->commander(CommanderKind::Cunning);
        BattleState state = prepared->field().opening;
        SeededCup dice(1);
        Play play{prepared->field(), state, dice, {cunning.get(), cunning.get()}};
        for (beginBattle(play); !state.conclusion;) {
            Action action;
            times << timed(1, [&](int) { action = cunning->act(state); });
            activate(play, action);
        }
    }
    report("A decision by the cunning commander, median", medianOf(times));
    report(QStringLiteral("  the slowest of %1").arg(times.size()), std::ranges::max(times));
}

void measureDebrief()
{
    QList<double> times;
    for (const Scenario &scenario : shippedScenarios(systems())) {
        const QTemporaryDir folder;
        SavedBattle battle(systems(), folder.filePath("battle.fyrd"));
        if (!battle.begin(scenario, Seating{.commanders = {CommanderKind::Green, CommanderKind::Steady},
                                            .waitsForPlayers = false}))
            continue;
        settled(*battle.live());
        times << timed(1, [&](int) { debriefOf(systems(), battle.live()->journal()).value(); });
    }
    report("A debrief of a shipped scenario, median", medianOf(times));
    report(QStringLiteral("  the slowest of %1").arg(times.size()), std::ranges::max(times));
}

void measureMeter()
{
    WindowDriver fyrd;
    fyrd.window.document().replace(firstShippedScenario(systems()));
    fyrd.window.findChild<QAction *>("meter")->setChecked(true);
    const Playtester &meter = fyrd.window.findChild<FairnessMeter *>()->playtester();
    const auto waitUntil = [](const auto &isDone) {
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    QList<double> readings;
    QList<double> frames;
    for (int drop = 0; drop < 20; ++drop) {
        const QPointF from = fyrd.window.document().table().bodies.first().centre();
        const QPointF step(drop % 2 ? 0.1 : -0.1, 0);
        fyrd.hold(from, from + 20 * step);
        for (int frame = 0; frame < 10; ++frame) {
            frames << timed(1, [&](int) {
                fyrd.pointAt(from + (20 + frame) * step, Qt::LeftButton);
                QCoreApplication::processEvents();
            });
        }
        readings << timed(1, [&](int) {
            QTest::mouseRelease(fyrd.board, Qt::LeftButton, {}, fyrd.pixelAt(from + 30 * step));
            waitUntil([&] { return meter.isCurrent(); });
        });
    }
    report("The meter's first reading after a drop, median", medianOf(readings));
    report("  the slowest of 20", std::ranges::max(readings));
    report("  a frame of a drag that interrupts it, median", medianOf(frames));
    report("  the slowest of 200", std::ranges::max(frames));
    report("  from the first reading to the last",
           timed(1, [&](int) { waitUntil([&] { return !meter.isPlaying(); }); }));
}

/// A shipped scenario is even, so each first loses its attacker's last unit.
void measureBalancing()
{
    for (Scenario scenario : shippedScenarios(systems())) {
        if (!prepareBattle(systems().gameOf(scenario), scenario))
            continue;
        scenario.force(Role::Attacker)->units.removeLast();
        report("Making even: " + scenario.title,
               timed(1, [&](int) { balance(systems().gameOf(scenario), scenario, {.threads = 2}).value(); }) / 1000,
               "s");
    }
}

void measurePrint()
{
    double slowest = 0;
    qsizetype largest = 0;
    for (const Scenario &scenario : shippedScenarios(systems())) {
        slowest = std::max(slowest, timed(1, [&](int) { largest = std::max(largest, bookletOf(scenario).size()); }));
    }
    report("The slowest shipped booklet", slowest);
    report("The largest shipped booklet", double(largest) / 1000, "kB");
}

} // namespace

int main(int argc, char *argv[]) // NOLINT(bugprone-exception-escape): a refused request should end the run
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Language english({});
    const QStringList asked = QApplication::arguments().mid(1);
    const auto wanted = [&](const char *part) { return asked.isEmpty() || asked.contains(part); };
    // This comes first, so that the peak of memory is its own.
    if (wanted("battles"))
        measureBattles();
    if (wanted("skirmish"))
        measureSkirmishes();
    if (wanted("cunning"))
        measureCunning();
    if (wanted("debrief"))
        measureDebrief();
    if (wanted("fairness")) {
        measureMeter();
        measureBalancing();
    }
    if (wanted("start"))
        measureStart();
    if (wanted("odds"))
        measureOdds();
    if (wanted("dice"))
        measureDice();
    if (wanted("search")) {
        measureSearch(1);
        measureSearch(10);
    }
    if (wanted("editing"))
        measureEditing();
    if (wanted("print"))
        measurePrint();
}
