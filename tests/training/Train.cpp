// Fits the commanders' weights by self-play. The same arguments always give the same file.

#include "Fitting.h"
#include "SelfPlay.h"
#include "model/base/Files.h"
#include "model/engine/thinking/Row.h"
#include "tests/support/Fixtures.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <cmath>

using namespace fyrd;
using namespace fyrd::brytenwalda;
using namespace fyrd::test;

namespace {

constexpr int tablesInRound = 16;
/// The tables take turns in so many shifts, so that the commander doesn't learn a few of them by heart.
constexpr int shifts = 16;
constexpr int battlesInRound = 2;

/// A battle costs as the square of its units, so a large table is often passed over.
Scenario affordableTable(quint64 seed)
{
    constexpr int usualCost = 70;
    for (SeededCup dice(seed);;) {
        Scenario scenario = trialTable(firstTrainingTable + dice.roll(firstMatchTable - firstTrainingTable) - 1);
        const auto units = int(scenario.forces.first().units.size() + scenario.forces.last().units.size());
        if (dice.roll(units * units) <= usualCost)
            return scenario;
    }
}

/// Has the commander play on a few tables at a time, and now and then puts a new table in the place of one.
class School {
public:
    explicit School(Weights &weights)
        : m_weights(weights)
        , m_climber(weights.network)
    {
    }

    /// Plays on the tables of the next shift, and learns from that.
    void holdRound(float rate, const Method &method)
    {
        const std::span<Desk> desks
            = std::span(m_desks).subspan(size_t(m_rounds % shifts) * tablesInRound, tablesInRound);
        const quint64 seed = SeededCup::branch(0, m_rounds++);
        const Mirror mirror(m_weights.network);
        inParallel(tablesInRound,
                   [&](int place) { playAt(desks[place], SeededCup::branch(seed, place), method, mirror); });

        Gradient sum(m_weights.network.rows().size());
        for (Desk &desk : desks) {
            const Lessons lessons = std::exchange(desk.lessons, {});
            for (size_t row = 0; row < sum.size(); ++row)
                addTimes(sum[row], 1, lessons.gradient[row]);
            m_error += lessons.error;
            m_chances += lessons.chances;
        }
        m_climber.climb(sum, rate);
    }

    /// The mean squared error of the chances since this was last asked, against the results.
    double takeError() { return std::exchange(m_error, 0) / std::max(1, std::exchange(m_chances, 0)); }

private:
    struct Desk {
        std::optional<TrainingGround> ground;
        Lessons lessons;
    };

    void playAt(Desk &desk, quint64 seed, const Method &method, const Mirror &mirror) const
    {
        // A table that one side nearly always wins teaches little about playing, so it is soon put away.
        if (!desk.ground || SeededCup(seed).roll(1000) <= 25 + 240 * (1 - desk.ground->evenness()))
            desk.ground.emplace(affordableTable(~seed), m_weights);
        desk.lessons.gradient.resize(m_weights.network.rows().size());
        for (int battle = 0; battle < battlesInRound; ++battle)
            desk.ground->play(SeededCup::branch(seed, battle), method, mirror, desk.lessons);
    }

    Weights &m_weights;
    Climber m_climber;
    std::vector<Desk> m_desks = std::vector<Desk>(size_t(tablesInRound) * shifts);
    int m_rounds = 0;
    double m_error = 0;
    int m_chances = 0;
};

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("file", "Where to write the weights, as they improve.");
    parser.addOption({"rounds", "How many rounds of battles to play.", "count", "30000"});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    Weights weights = firstWeights();
    School school(weights);
    const int rounds = parser.value("rounds").toInt();
    for (int round = 0; round <= rounds; ++round) {
        if (round % 500 == 0 || round == rounds) {
            mustWork(writeFile(parser.positionalArguments().constFirst(), weights.toJson()));
            qInfo("Round %d: the chances' mean squared error is %.4f", round, school.takeError());
        }
        // The choices are judged by the winning chance, so more time goes to them once that is good.
        constexpr double highestRate = 2.5e-3;
        const double done = double(round) / std::max(1, rounds);
        school.holdRound(
            float(highestRate * std::min({(round + 1) / 30.0, 1.0, 0.02 + (1 - done) / 0.8})),
            {.temperature = std::lerp(1.0, 0.4, done), .studiesOneIn = qRound(std::lerp(14.0, 5.0, done))});
    }
}
