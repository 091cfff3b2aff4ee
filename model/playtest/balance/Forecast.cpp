#include "Forecast.h"

#include <cmath>

namespace fyrd {

Forecast::Forecast(const TweakMenu &menu)
    : m_menu(menu)
{
    constexpr Dial baseline{0, 5};
    QList<Dial> unknowns = QList{baseline} + menu.dials;
    for (const Tweak &tweak : menu.tweaks) {
        const Dial &dial = menu.dials[tweak.dial];
        unknowns << Dial{0, 0.1 + 0.35 * std::abs(tweak.steps) * std::hypot(dial.usual, dial.doubt)};
    }
    for (const Dial &unknown : std::as_const(unknowns)) {
        m_covariances.emplace_back(unknowns.size())[m_means.size()] = unknown.doubt * unknown.doubt;
        m_means.push_back(unknown.usual);
    }
}

double Forecast::logOddsOf(const Recipe &recipe) const
{
    double sum = 0;
    for (const Term &term : termsOf(recipe))
        sum += term.factor * m_means[term.unknown];
    return sum;
}

void Forecast::learn(const Recipe &recipe, const BattleTotals &totals)
{
    // Tweaks don't quite add up, so even a recipe that was played often is a little off the sum.
    constexpr double varianceOfMixing = 0.005;
    // A draw is half a win. The halves added keep the odds finite when one side always wins.
    const double won = double(totals.wins.attacker) + double(totals.draws()) / 2 + 0.5;
    const double lost = double(totals.battles) + 1 - won;
    const double surprise = std::log(won / lost) - logOddsOf(recipe);

    const auto terms = termsOf(recipe);
    std::vector<double> shared(m_means.size());
    for (size_t i = 0; i < shared.size(); ++i) {
        for (const Term &term : terms)
            shared[i] += m_covariances[i][term.unknown] * term.factor;
    }
    double variance = 1 / won + 1 / lost + varianceOfMixing * double(recipe.size());
    for (const Term &term : terms)
        variance += term.factor * shared[term.unknown];

    for (size_t i = 0; i < shared.size(); ++i) {
        m_means[i] += shared[i] / variance * surprise;
        for (size_t j = 0; j < shared.size(); ++j)
            m_covariances[i][j] -= shared[i] * shared[j] / variance;
    }
}

SmallList<Forecast::Term, 9> Forecast::termsOf(const Recipe &recipe) const
{
    SmallList<Term, 9> terms{{0, 1}};
    for (const int index : recipe) {
        const Tweak &tweak = m_menu.tweaks[index];
        terms << Term{size_t(1 + tweak.dial), tweak.steps} << Term{size_t(1 + m_menu.dials.size() + index), 1};
    }
    return terms;
}

} // namespace fyrd
