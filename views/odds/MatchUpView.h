#pragma once

#include "views/odds/SweepView.h"

#include <QFutureWatcher>

class QProgressBar;
class QPushButton;

namespace fyrd {

/// Every troop against every troop, worked out off the GUI thread. The newest request wins.
class MatchUpView : public OddsView {
    Q_OBJECT
public:
    MatchUpView();
    ~MatchUpView() override;

    bool suits(const Procedure &procedure, const Odds &odds) const override;
    void present(const Request &request, const Odds &odds) override;

private:
    using Row = QList<std::optional<double>>;

    void start();
    void finish();

    std::optional<Request> m_request;
    std::optional<MatchUps> m_study;
    QFutureWatcher<Row> m_rows;
    MeasureBox *m_measure;
    QComboBox *m_parity;
    QProgressBar *m_progress;
    QPushButton *m_button;
    Plot *m_plot;
};

} // namespace fyrd
