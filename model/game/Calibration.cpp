#include "model/game/Calibration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fyrd {

Calibration Calibration::fittedTo(const QList<Course> &courses)
{
    constexpr qsizetype fewestCourses = 24;
    constexpr int rounds = 15;
    // The caution draws each weight towards 0. The moments of a battle share one result, so it must outweigh several.
    constexpr double caution = 4;
    Calibration fit;
    if (courses.size() < fewestCourses)
        return fit;
    QList<std::pair<Terms, double>> moments;
    for (const Course &course : courses) {
        for (qsizetype turn = 0; turn < course.chances.size(); ++turn)
            moments.emplaceBack(termsOf(course.chances[turn], double(turn)), course.result);
    }
    // This is a logistic regression, by Newton's method on one weight at a time.
    for (size_t step = 0; step < rounds * fit.m_weights.size(); ++step) {
        const size_t term = step % fit.m_weights.size();
        double slope = -caution * fit.m_weights[term];
        double curvature = caution;
        for (const auto &[terms, result] : std::as_const(moments)) {
            const double chance = fit.chanceBy(terms);
            slope += (result - chance) * terms[term];
            curvature += chance * (1 - chance) * terms[term] * terms[term];
        }
        fit.m_weights[term] += std::clamp(slope / curvature, -0.5, 0.5);
    }
    return fit;
}

double Calibration::corrected(double chance, double turnsPlayed) const
{
    return m_weights == Terms{} ? chance : chanceBy(termsOf(chance, turnsPlayed));
}

Calibration::Terms Calibration::termsOf(double chance, double turnsPlayed)
{
    constexpr double leastDoubt = 1e-4;
    const double sure = std::clamp(chance, leastDoubt, 1 - leastDoubt);
    return {std::log(sure / (1 - sure)), 1, 2 * std::exp(-turnsPlayed / 3)};
}

double Calibration::chanceBy(const Terms &terms) const
{
    return 1 / (1 + std::exp(-std::inner_product(terms.begin(), terms.end(), m_weights.begin(), terms.front())));
}

} // namespace fyrd
