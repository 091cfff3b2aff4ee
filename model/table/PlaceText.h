#pragma once

#include "model/scenario/Length.h"

#include <QRectF>

namespace fyrd {

// Places and directions, for somebody with a tape.

/// "north-east".
QString compassPointOf(QPointF direction);
/// "23 cm from the west edge and 4.5 cm from the north edge, facing south": each from the nearer edge.
QString describePlace(const QRectF &board, QPointF centre, QPointF ahead, LengthUnit unit);

} // namespace fyrd
