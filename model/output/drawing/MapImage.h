#pragma once

#include "MapPainter.h"
#include "model/base/Result.h"

#include <QImage>

namespace fyrd {

/// The whole map with its scale and compass, on white, over any \a caption. \a side is its longer side, in pixels.
QImage mapImage(const Table &table, int side, Ink ink = Ink::Screen, double grid = 0,
                MapOptions::Labels labels = MapOptions::Labels::Names, const QString &caption = {});
QByteArray mapSvg(const Table &table, Ink ink, double grid, const QString &caption);
/// The ground and its terrain alone, from edge to edge, for a virtual tabletop or a printer of mats.
Result<QImage> bareMapImage(const Table &table, double pixelsPerCentimetre, Ink ink, double grid);
/// The board alone, without lettering, fitted into \a size.
QImage mapThumbnail(const Table &table, QSize size);

// A sample of one thing, fitted into \a box, for palettes and legends. \a dot is in the painter's own units.
void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const TerrainKind &kind,
                 const std::optional<Terrain> &piece = {});
void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const MarkerKind &kind);
void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const Zone &zone);
void paintSwatch(QPainter &painter, const QRectF &box, double dot, Ink ink, const Troop &troop, Role role);

} // namespace fyrd
