#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

namespace fyrd {

/// In centimetres: a limit missed by no more than this is met, and shapes that overlap by no more only touch.
inline constexpr double tolerance = 0.01;

inline double distance(QPointF from, QPointF to)
{
    return QLineF(from, to).length();
}

/// From an item's own frame to the board's.
QTransform placedAt(QPointF centre, double degrees);
/// Clockwise from north, 0 to 360.
double bearing(QPointF from, QPointF to);
double normalisedDegrees(double degrees);

QRectF centredRect(QSizeF size, QPointF centre = {});
QRectF withMargin(const QRectF &rect, double margin);
QPolygonF cornersOf(const QRectF &rect);
/// Strays from the true ellipse by a tenth of the tolerance at most, at any size that fits a board.
QPolygonF ellipsePolygon(QSizeF size);

/// The lines that part \a rect into squares of side \a step, from its top left corner.
QList<QLineF> gridLines(const QRectF &rect, double step);

/// How far \a inner sticks out of \a outer; 0 or less if it doesn't.
double overhang(const QRectF &inner, const QRectF &outer);
QPointF nearestOnSegment(const QLineF &segment, QPointF point);
QPointF nearestOnBorder(const QRectF &rect, QPointF point);

/// A smooth line through \a nodes, of no more points than a file may hold.
QPolygonF curveThrough(const QPolygonF &nodes, bool closed);

/// A line of points, measured along its length.
class Polyline {
public:
    explicit Polyline(QPolygonF points);

    double length() const { return m_distances.last(); }
    QPointF pointAt(double along) const;
    /// In degrees clockwise from east.
    double directionAt(double along) const;
    QPolygonF section(double from, double to) const;
    /// How far along the line it comes nearest to \a point.
    double nearestTo(QPointF point) const;

private:
    qsizetype segmentAt(double along) const;

    QPolygonF m_points;
    QList<double> m_distances;
};

} // namespace fyrd
