#pragma once

#include "OddsView.h"
#include "model/odds/Chart.h"

class QListWidget;

namespace fyrd {

class Plot;

/// Pinned results beside the present one.
class CompareView : public OddsView {
    Q_OBJECT
public:
    CompareView();
    void present(const Request &request, const Odds &odds) override;
    void pin(const Request &request, const Odds &odds);
    QList<Request> pinned() const;

private:
    void redraw();

    struct Pinned {
        Request request;
        QList<Outcome> outcomes;
    };

    QList<Pinned> m_pinned;
    std::optional<Pinned> m_present;
    Plot *m_plot;
    QListWidget *m_list;
};

/// The choices that the rules leave to the opponent, his best first.
class ReactionsView : public OddsView {
    Q_OBJECT
public:
    ReactionsView();
    bool suits(const Procedure &procedure, const Odds &odds) const override;
    void present(const Request &request, const Odds &odds) override;

private:
    Plot *m_plot;
};

} // namespace fyrd
