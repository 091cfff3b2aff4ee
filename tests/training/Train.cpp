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

constexpr int tables = 480;
constexpr int battlesInRound = 120;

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
        for (const int last = m_battles + tables; numbers.size() < battlesInRound && m_battles < last; ++m_battles) {
            if (!learningToPlay || m_dice.roll(100) <= 15 + 85 * m_grounds[m_battles % tables]->evenness())
                numbers.push_back(m_battles);
        }
        std::vector<Experience> battles(numbers.size());
        inParallel(int(numbers.size()), [&](int battle) {
            const int number = numbers[battle];
            battles[battle] = m_grounds[number % tables]->play(
                SeededCup::branch(firstTrainingTable, number),
                learningToPlay ? 1 : SteadyCommander::Temper().temperature, learningToPlay);
        });

        learnChances(battles, rate + 2e-4);
        if (learningToPlay) {
            learnChoices(battles, m_weights.jobs, m_jobs, rate, curiosity);
            learnChoices(battles, m_weights.units, m_units, rate, curiosity);
            learnChoices(battles, m_weights.orders, m_orders, rate, curiosity);
            learnChoices(battles, m_weights.flight, m_flight, 2 * rate, curiosity);
        }
    }

    /// The mean squared error of the chances since this was last asked, against the battles' results.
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
        m_chance.climb(int(moments.size()), rate,
                       [&](Network &sum, int index) { addGradient(sum, m_weights.chance, *moments[index]); });
    }

    static void learnChoices(const std::vector<Experience> &battles, const Network &network, Climber &climber,
                             double rate, double curiosity)
    {
        std::vector<const Lesson *> lessons;
        for (const Experience &battle : battles) {
            for (const Lesson &lesson : battle.lessons) {
                if (lesson.network == &network)
                    lessons.push_back(&lesson);
            }
        }
        climber.climb(int(lessons.size()), rate,
                      [&](Network &sum, int index) { addGradient(sum, *lessons[index], curiosity); });
    }

    Weights &m_weights;
    std::vector<std::optional<TrainingGround>> m_grounds;
    Climber m_jobs{m_weights.jobs};
    Climber m_units{m_weights.units};
    Climber m_orders{m_weights.orders};
    Climber m_flight{m_weights.flight};
    Climber m_chance{m_weights.chance};
    int m_battles = 0;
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
    parser.addOption({"rounds", "How many rounds of battles to play.", "count", "1400"});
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
        school.holdRound(std::lerp(1.8e-3, 3e-5, done), std::lerp(2e-3, 6e-4, done), round > 30 && done < 0.93);
        if (round % 100 == 0 || round == rounds) {
            mustWork(writeFile(parser.positionalArguments().constFirst(), weights.toJson()));
            qInfo("Round %d: the chances' mean squared error is %.4f", round, school.takeError());
        }
    }
}
