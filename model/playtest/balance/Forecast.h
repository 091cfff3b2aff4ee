#pragma once

#include "Tweaks.h"

#include <vector>

namespace fyrd {

/// Some tweaks of a menu, as their indices in rising order.
using Recipe = QList<int>;

/// Guesses what a recipe would do to a battle, and learns from each one that is played.
///
/// The log-odds of the attacker's winning are taken to be a sum: those of the scenario as it is, each tweak's steps
/// times the worth of its dial, and a quirk of each tweak. All of these are uncertain, and a Kalman filter keeps their
/// means and covariances. So playing one recipe also tells something of every other that turns the same dials.
class Forecast {
public:
    explicit Forecast(const TweakMenu &menu);

    /// 0 is even, and more favours the attacker.
    double logOddsOf(const Recipe &recipe) const;
    void learn(const Recipe &recipe, const BattleTotals &totals);

private:
    struct Term {
        size_t unknown;
        double factor;
    };

    SmallList<Term, 9> termsOf(const Recipe &recipe) const;

    const TweakMenu &m_menu;
    std::vector<double> m_means;
    std::vector<std::vector<double>> m_covariances;
};

} // namespace fyrd
