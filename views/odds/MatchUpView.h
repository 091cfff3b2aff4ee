#pragma once

#include "SweepView.h"

#include <QComboBox>
#include <QFutureWatcher>

#include <array>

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
    void offerGroups(const Procedure &procedure);
    void finish();

    std::optional<Request> m_request;
    std::optional<MatchUps> m_study; ///< The study that is being worked out.
    std::optional<MatchUps> m_shown; ///< The study that the plot shows meanwhile.
    std::stop_source m_stop; ///< Stops a row that is under way.
    QFutureWatcher<Row> m_rows;
    MeasureBox *m_measure;
    QComboBox *m_parity;
    std::array<QComboBox *, 2> m_groups; ///< The boxes that choose the rows' group and the columns' group.
    std::array<QList<TroopGroup>, 2> m_offered;
    QProgressBar *m_progress;
    QPushButton *m_button;
    Plot *m_plot;
};

} // namespace fyrd
