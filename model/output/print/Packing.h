#pragma once

#include <QList>
#include <QRectF>

namespace fyrd {

struct Placement {
    qsizetype sheet = 0;
    QPointF at;
    bool turned = false; ///< By a right angle.
};

/// A place for each of \a sizes, on few sheets, at least \a gap apart. Each must fit a sheet one way round.
QList<Placement> pack(const QList<QSizeF> &sizes, QSizeF sheet, double gap);

} // namespace fyrd
