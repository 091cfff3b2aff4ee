#include "WorthFit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fyrd {

namespace {

constexpr int batches = 10;

// Every figure is moved at once, by a part of its own Newton's step.
constexpr double damping = 0.5;
constexpr double longestStep = 0.3;
// The caution draws each worth towards its guess, so that a troop which never wins doesn't sink for ever.
constexpr double caution = 0.3;

/// One of the numbers that are fitted.
struct Figure {
    double value = 0;
    double slope = 0;
    double curvature = caution;

    void pull(double error, double doubt, double effect)
    {
        slope += error * effect;
        curvature += doubt * effect * effect;
    }
    void step(double anchor)
    {
        *this = {value
                 + std::clamp(damping * (slope - caution * (value - anchor)) / curvature, -longestStep, longestStep)};
    }
};

/// A logistic regression on all the meetings but one batch.
QList<double> fitWithout(int batch, const QList<Meeting> &meetings, const QList<double> &guesses)
{
    constexpr int rounds = 150;
    constexpr double usualSteepness = 4;
    Figure steepness{usualSteepness};
    Figure bias;
    QList<Figure> logs(guesses.size()); // The logarithm of each worth over its guess.
    QList<double> worths = guesses;
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype number = 0; number < meetings.size(); ++number) {
            if (number % batches == batch)
                continue;
            const Meeting &meeting = meetings[number];
            const auto sumOf = [&](Role side, int only = -1) {
                return std::accumulate(
                    meeting.troops[side].begin(), meeting.troops[side].end(), 0.0,
                    [&](double sum, int troop) { return sum + (only < 0 || troop == only ? worths[troop] : 0); });
            };
            const ByRole<double> sums{sumOf(Role::Attacker), sumOf(Role::Defender)};
            const double ratio = std::log(sums.attacker / sums.defender);
            const double chance = 1 / (1 + std::exp(-bias.value - steepness.value * ratio));
            const double error = meeting.score - chance;
            const double doubt = chance * (1 - chance);
            bias.pull(error, doubt, 1);
            steepness.pull(error, doubt, ratio);
            SmallList<int, 20> seen;
            for (const Role side : {Role::Attacker, Role::Defender}) {
                for (const int troop : meeting.troops[side]) {
                    if (seen.contains(troop))
                        continue;
                    seen << troop;
                    logs[troop].pull(error, doubt,
                                     steepness.value
                                         * (sumOf(Role::Attacker, troop) / sums.attacker
                                            - sumOf(Role::Defender, troop) / sums.defender));
                }
            }
        }
        bias.step(0);
        steepness.step(usualSteepness);
        for (qsizetype troop = 0; troop < logs.size(); ++troop) {
            logs[troop].step(0);
            worths[troop] = guesses[troop] * std::exp(logs[troop].value);
        }
    }
    const double scale = std::reduce(guesses.begin(), guesses.end()) / std::reduce(worths.begin(), worths.end());
    for (double &worth : worths)
        worth *= scale;
    return worths;
}

} // namespace

WorthFit fitWorths(const QList<Meeting> &meetings, const QList<double> &guesses)
{
    // The margins are the jackknife's, by how the fit moves as each batch is left out. This is Student's t for them.
    constexpr double t = 2.262;
    WorthFit fit{fitWithout(-1, meetings, guesses), QList<double>(guesses.size())};
    for (int batch = 0; batch < batches; ++batch) {
        const QList<double> worths = fitWithout(batch, meetings, guesses);
        for (qsizetype troop = 0; troop < worths.size(); ++troop)
            fit.margins[troop] += std::pow(worths[troop] - fit.worths[troop], 2);
    }
    for (double &margin : fit.margins)
        margin = t * std::sqrt(margin * (batches - 1) / batches);
    return fit;
}

} // namespace fyrd
