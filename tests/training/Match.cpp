// Plays two commanders against each other, on tables that no weights were fitted on. Each seed is played twice, with
// the sides swapped, so that neither the table nor the luck favours either.

#include "Tables.h"
#include "model/base/Files.h"
#include "model/playtest/Simulation.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Skirmish.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <cmath>

using namespace fyrd;
using namespace fyrd::brytenwalda;
using namespace fyrd::test;

namespace {

struct Player {
    CommanderKind kind;
    Weights weights;
};

/// Reads "steady" or "steady:weights.json".
Player playerNamed(const QString &name)
{
    const qsizetype kind = commanderIds.all().indexOf(name.section(u':', 0, 0));
    const QString path = name.section(u':', 1);
    const Result<Weights> weights = path.isEmpty() ? Weights::shipped() : readFile(path).and_then(Weights::read);
    if (kind < 0 || !weights)
        qFatal("%s is not a commander. %s", qUtf8Printable(name), qUtf8Printable(errorOf(weights)));
    return {CommanderKind(kind), *weights};
}

/// The first player's scores in pairs of battles. A pair is worth 1, and a draw counts half.
struct Scores {
    double pairs = 0;
    double sum = 0;
    double squares = 0;

    void add(double score)
    {
        ++pairs;
        sum += score;
        squares += score * score;
    }

    double mean() const { return sum / pairs; }
    double variance() const { return std::max(1e-3, squares / pairs - mean() * mean()); }
    double margin() const { return 1.96 * std::sqrt(variance() / pairs); }
    /// Wald's log-likelihood ratio of the first player's scoring \a better, as against a half.
    double evidence(double better) const
    {
        return pairs * (better - 0.5) * (2 * mean() - 0.5 - better) / (2 * variance());
    }
};

/// Plays a battle of one table, with the first player on a side, and returns his score. The second may play both sides.
using Contest = std::function<double(std::optional<Role> first, quint64 seed)>;

/// Only Brytenwalda's commanders have weights.
Contest contestOn(const GameSystem &played, const Scenario &scenario, const std::array<Player, 2> &players)
{
    if (&played != &game()) {
        return [battle = prepareBattle(played, scenario).value(), &players](std::optional<Role> first, quint64 seed) {
            const auto kindOf = [&](Role side) { return players[first == side ? 0 : 1].kind; };
            return battle->match({kindOf(Role::Attacker), kindOf(Role::Defender)}, {})
                ->play(seed)
                .conclusion.scoreOf(first.value_or(Role::Attacker));
        };
    }
    const auto battle = preparedFor(scenario);
    const std::array<std::shared_ptr<Commander>, 2> commanders{
        battle->commanderWith(players[0].weights, players[0].kind),
        battle->commanderWith(players[1].weights, players[1].kind)};
    return [battle, commanders](std::optional<Role> first, quint64 seed) {
        const auto commanderOf = [&](Role side) { return commanders[first == side ? 0 : 1].get(); };
        return battle->play({commanderOf(Role::Attacker), commanderOf(Role::Defender)}, seed)
            .conclusion->scoreOf(first.value_or(Role::Attacker));
    };
}

/// Whether each side scores at least 30% with the second player on both.
bool isRoughlyEven(const Contest &contest)
{
    constexpr int battles = 20;
    double score = 0;
    for (int seed = 0; seed < battles; ++seed)
        score += contest(std::nullopt, firstMatchTable + seed);
    return std::abs(score / battles - 0.5) <= 0.2;
}

std::vector<double> playTable(const Contest &contest, int pairs, bool onlyIfEven)
{
    std::vector<double> scores(onlyIfEven && !isRoughlyEven(contest) ? 0 : pairs);
    for (size_t seed = 0; seed < scores.size(); ++seed)
        scores[seed] = (contest(Role::Attacker, seed) + contest(Role::Defender, seed)) / 2;
    return scores;
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("first second", "Two commanders, such as cunning or steady:weights.json.");
    parser.addOptions({{"system", "A shipped game, or one of the tests' own.", "id", game().id()},
                       {"battles", "The most battles to play.", "count", "4000"},
                       {"pairs", "The pairs of battles on each table.", "count", "5"},
                       {"even", "Pass over the tables that are lopsided for the second commander."},
                       {"test", "Stop once it is 95% sure whether the first scores 50% or this.", "percent"}});
    parser.process(application);
    const QStringList names = parser.positionalArguments();
    if (names.size() != 2)
        parser.showHelp(2);

    const QString id = parser.value("system");
    const GameSystem *played = id == game().id() ? &game() : clubSystems().game(id).value_or(nullptr);
    if (!played || !played->generator())
        qFatal("%s is not a game that can be played.", qUtf8Printable(id));

    constexpr int tablesAtOnce = 20;
    const std::array players{playerNamed(names[0]), playerNamed(names[1])};
    const int pairs = std::max(1, parser.value("pairs").toInt());
    const double bound = std::log(0.95 / 0.05);
    Scores all;
    QMap<QString, Scores> bySetup;
    for (quint32 seed = firstMatchTable; 2 * all.pairs < parser.value("battles").toInt(); seed += tablesAtOnce) {
        std::array<QString, tablesAtOnce> setups;
        std::array<std::vector<double>, tablesAtOnce> scores;
        inParallel(tablesAtOnce, [&](int table) {
            const Scenario scenario = trialTable(seed + table, *played);
            setups[table] = played == &game() ? scenario.setup : scenario.goals.isEmpty() ? "no goals" : "goals";
            scores[table] = playTable(contestOn(*played, scenario, players), pairs, parser.isSet("even"));
        });
        for (int table = 0; table < tablesAtOnce; ++table) {
            for (const double score : scores[table]) {
                all.add(score);
                bySetup[setups[table]].add(score);
            }
        }
        if (const double evidence = all.evidence(parser.value("test").toDouble() / 100);
            parser.isSet("test") && std::abs(evidence) > bound) {
            qInfo("The test is %s.", evidence > 0 ? "passed" : "failed");
            break;
        }
    }

    bySetup["~ in all"] = all;
    for (const auto &[setup, scores] : bySetup.asKeyValueRange())
        qInfo("%-18s %5.1f%% +- %4.1f in %d battles", qPrintable(setup), 100 * scores.mean(), 100 * scores.margin(),
              int(2 * scores.pairs));
}
