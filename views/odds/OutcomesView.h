#pragma once

#include "views/odds/OddsView.h"

#include <array>

class QComboBox;

namespace fyrd {

class Plot;

/// A plot of the outcomes, above plots of both sides' losses.
class OutcomesView : public OddsView {
    Q_OBJECT
public:
    OutcomesView();
    void present(const Request &request, const Odds &odds) override;

private:
    void showLosses();

    Odds m_odds;
    Plot *m_outcomes;
    std::array<Plot *, 2> m_losses;
    QComboBox *m_cumulation;
};

/// How a fight stands after each round.
class RoundsView : public OddsView {
    Q_OBJECT
public:
    RoundsView();
    bool suits(const Procedure &procedure, const Odds &odds) const override;
    void present(const Request &request, const Odds &odds) override;

private:
    Plot *m_plot;
};

} // namespace fyrd
