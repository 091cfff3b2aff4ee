#pragma once

#include "model/odds/Chart.h"

#include <QImage>
#include <QLocale>

namespace fyrd {

// These draw the charts one above another, black on white whatever the palette.

QImage chartsImage(const QList<Chart> &charts);
/// Saves as PNG, PDF or CSV, by the extension. A CSV file is written for a spreadsheet in \a locale.
Result<> saveCharts(const QList<Chart> &charts, const QString &path, const QLocale &locale = {});

} // namespace fyrd
