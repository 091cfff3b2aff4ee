#pragma once

#include "model/odds/Chart.h"

class QCustomPlot;
class QPalette;

namespace fyrd {

/// Replaces whatever \a plot shows. A category's key is its index, or on a line its position.
/// The legend is laid out to fit \a width, in pixels.
void drawChart(QCustomPlot &plot, const Chart &chart, const QPalette &palette, int width);

/// Adds an upright line at \a position to a line chart that has been drawn.
void drawCursor(QCustomPlot &plot, double position, const QPalette &palette);

} // namespace fyrd
