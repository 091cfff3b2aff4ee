#pragma once

#include "Valuation.h"
#include "model/odds/Chart.h"

#include <QJsonObject>

namespace fyrd {

/// Which prices are wrong, in a sentence or two.
QString verdictOn(const Valuations &valuations);
/// What the figures rest on, and what they leave out.
QString methodOf(const Valuations &valuations);
/// The headings, and a row for each troop.
QList<QStringList> rowsOf(const Valuations &valuations);
Chart chartOf(const Valuations &valuations);
QJsonObject toJson(const Valuations &valuations);

} // namespace fyrd
