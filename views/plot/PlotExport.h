#pragma once

#include "model/odds/Chart.h"

#include <QImage>

namespace fyrd {

// Charts one above another, black on white whatever the palette.

QImage chartsImage(const QList<Chart> &charts);
/// As PNG, PDF or CSV, by the extension.
Result<> saveCharts(const QList<Chart> &charts, const QString &path);

} // namespace fyrd
