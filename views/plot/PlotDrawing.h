#pragma once

#include "model/odds/Chart.h"

class QCustomPlot;
class QPalette;

namespace fyrd {

/// Replaces whatever \a plot shows. A category's key is its index, or on a line its position.
/// The legend is laid out to fit \a width, in pixels.
void drawChart(QCustomPlot &plot, const Chart &chart, const QPalette &palette, int width);

} // namespace fyrd
