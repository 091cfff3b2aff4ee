#pragma once

#include "model/base/Result.h"

#include <QStringList>

namespace fyrd {

// The cells of a spreadsheet, as it copies or saves them.

using Cells = QList<QStringList>;

/// Reads rows whose cells are parted by tabs, semicolons or commas, and drops the empty rows. It fails past \a
/// mostRows, or past 100 columns.
Result<Cells> parseCells(const QString &text, qsizetype mostRows);

/// Whether \a cell is a figure as gamers write one, such as 4, 3+, 6", 2D6 or a dash.
bool looksLikeStat(const QString &cell);
/// Whether most of the \a cells that aren't empty look like stats.
bool holdStats(const QStringList &cells);

} // namespace fyrd
