// Fits the commanders' weights by self-play. The same arguments always give the same file.

#include "Fitting.h"
#include "model/base/Files.h"
#include "tests/support/Fixtures.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <cmath>

using namespace fyrd;
using namespace fyrd::brytenwalda;
using namespace fyrd::test;

namespace {

constexpr int tables = 1200;
constexpr int tablesInRound = 40;
/// Several battles on one table share what has been worked out for it.
constexpr int battlesOnTable = 4;

class School {
public:
    explicit School(Weights &weights)
        : m_weights(weights)
        , m_grounds(tables)
    {
        inParallel(tables,
                   [this](int table) { m_grounds[table].emplace(trialTable(firstTrainingTable + table), m_weights); });
    }

    /// Plays each of the next few tables once, and learns from that. While the commander is not \a learningToPlay it
    /// plays its best, and only the winning chance is fitted.
    void holdRound(double rate, double curiosity, bool learningToPlay)
    {
        // A table that one side nearly always wins teaches little about playing, so it is often passed over.
        std::vector<int> numbers;
        for (const int last = m_visits + tables; numbers.size() < tablesInRound && m_visits < last; ++m_visits) {
            if (!learningToPlay || m_dice.roll(100) <= 15 + 85 * m_grounds[m_visits % tables]->evenness())
                numbers.push_back(m_visits);
        }
        std::vector<Experience> battles(numbers.size() * battlesOnTable);
        inParallel(int(numbers.size()), [&](int place) {
            const int number = numbers[place];
            for (int battle = 0; battle < battlesOnTable; ++battle)
                battles[place * battlesOnTable + battle] = m_grounds[number % tables]->play(
                    SeededCup::branch(SeededCup::branch(firstTrainingTable, number), battle),
                    learningToPlay ? 1 : SteadyCommander::Temper().temperature, learningToPlay);
        });

        learnChances(battles, rate * 3e-3 + 3e-4);
        if (learningToPlay) {
            learnChoices(battles, m_weights.jobs, m_jobs, rate, curiosity);
            learnChoices(battles, m_weights.units, m_units, rate, curiosity);
            learnChoices(battles, m_weights.orders, m_orders, rate, curiosity);
            learnChoices(battles, m_weights.quarries, m_quarries, rate, curiosity);
            learnChoices(battles, m_weights.flight, m_flight, rate, curiosity);
        }
    }

    /// The mean squared error of the chances since this was last asked, against hindsight.
    double takeError() { return std::exchange(m_error, 0) / std::max(1, std::exchange(m_moments, 0)); }

private:
    void learnChances(const std::vector<Experience> &battles, double rate)
    {
        // Moments that follow each other are much alike, so one in three is enough.
        std::vector<const Moment *> moments;
        for (const Experience &battle : battles) {
            for (size_t index = moments.size() % 3; index < battle.moments.size(); index += 3) {
                moments.push_back(&battle.moments[index]);
                m_error += std::pow(moments.back()->chance - battle.moments.back().hindsight, 2);
                ++m_moments;
            }
        }
        m_chance.climb(int(moments.size()), {rate, rate, 0, 0.01},
                       [&](WeightList &sum, int index) { addGradient(sum, m_weights.chance, *moments[index]); });
    }

    static void learnChoices(const std::vector<Experience> &battles, const Policy &policy, Climber &climber,
                             double rate, double curiosity)
    {
        std::vector<const Lesson *> lessons;
        for (const Experience &battle : battles) {
            for (const Lesson &lesson : battle.lessons) {
                if (lesson.policy == &policy)
                    lessons.push_back(&lesson);
            }
        }
        climber.climb(int(lessons.size()),
                      {.rate = rate * 0.01, .firstRowsRate = rate * 0.025, .pull = 0.02, .decay = 0.005},
                      [&](WeightList &sum, int index) { addGradient(sum, *lessons[index], curiosity); });
    }

    Weights &m_weights;
    std::vector<std::optional<TrainingGround>> m_grounds;
    Climber m_jobs{m_weights.jobs.weights};
    Climber m_units{m_weights.units.weights};
    Climber m_orders{m_weights.orders.weights};
    Climber m_quarries{m_weights.quarries.weights};
    Climber m_flight{m_weights.flight.weights};
    Climber m_chance{m_weights.chance.weights};
    int m_visits = 0;
    SeededCup m_dice{0};
    double m_error = 0;
    int m_moments = 0;
};

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("file", "Where to write the weights, as they improve.");
    parser.addOption({"rounds", "How many rounds of battles to play.", "count", "3200"});
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    Weights weights = firstWeights();
    School school(weights);
    const int rounds = parser.value("rounds").toInt();
    for (int round = 1; round <= rounds; ++round) {
        // The winning chance is fitted alone at first, since the choices are judged by it; and at last, to suit the
        // best play.
        const double done = double(round) / rounds;
        school.holdRound(1.01 - done, 1.3 * std::lerp(1.5e-3, 4e-4, done), round > 30 && done < 0.93);
        if (round % 100 == 0 || round == rounds) {
            mustWork(writeFile(parser.positionalArguments().constFirst(), weights.toJson()));
            qInfo("Round %d: the chances' mean squared error is %.4f", round, school.takeError());
        }
    }
}
