#pragma once

#include "model/odds/Chart.h"

#include <QWidget>

class QCustomPlot;

namespace fyrd {

/// A chart on screen, with its values under the pointer and a menu to copy or save it.
class Plot : public QWidget {
    Q_OBJECT
public:
    explicit Plot(const QString &name, QWidget *parent = nullptr);

    const Chart &chart() const { return m_chart; }
    void setChart(const Chart &chart);
    /// The caption outlasts a change of chart.
    void setCaption(const QString &caption) { m_chart.caption = caption; }
    /// The values that are drawn at a pixel, or nothing.
    QString valuesAt(QPoint pixel) const;

    /// Draws an upright line through a line chart at \a position; or none.
    void setCursorAt(std::optional<double> position);

signals:
    void categoryClicked(qsizetype category);
    void cellActivated(qsizetype row, qsizetype column);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Spot {
        qsizetype category = 0;
        qsizetype series = 0;
    };

    std::optional<Spot> spotAt(QPoint pixel) const;
    void save(const QStringList &filters);

    Chart m_chart;
    QCustomPlot *m_plot;
    std::optional<double> m_cursor;
    QWidget *m_menuButton = nullptr;
};

} // namespace fyrd
