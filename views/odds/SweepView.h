#pragma once

#include "model/base/Background.h"
#include "model/odds/Studies.h"
#include "views/odds/OddsView.h"

#include <QComboBox>

class QProgressBar;

namespace fyrd {

class Plot;

/// Chooses what to read off each answer of a study.
class MeasureBox : public QComboBox {
    Q_OBJECT
public:
    MeasureBox();
    /// Keeps the choice if it is still on offer.
    void offer(const QList<Measure> &measures);
    Measure measure() const { return m_measures.value(currentIndex()); }

private:
    QList<Measure> m_measures;
};

/// One measure against one numeric input.
class SweepView : public OddsView {
    Q_OBJECT
public:
    SweepView();
    void present(const Request &request, const Odds &odds) override;

protected:
    /// Turning to another tab cancels the sweep.
    void hideEvent(QHideEvent *event) override;

private:
    void redraw();

    std::optional<Request> m_request;
    MeasureBox *m_measure;
    QComboBox *m_input;
    Plot *m_plot;
    QProgressBar *m_progress;
    Background m_background;
};

} // namespace fyrd
