#pragma once

#include "model/drawing/MapPainter.h"

#include <QPixmap>

class QWidget;

namespace fyrd {

/// The ground and the terrain, which are slow to paint, kept as a picture of all the pieces that aren't changing.
class TerrainLayer {
public:
    /// \a canvas paints on \a view, through \a toView.
    void paint(const Canvas &canvas, const Table &table, const QWidget &view, const QTransform &toView,
               const MapOptions &options);
    void invalidate() { m_picture = {}; }

private:
    struct Contents {
        QTransform toView;
        QSize size;
        double pixelRatio = 1;
        QRectF board;
        QString setup;
        QList<Terrain> pieces;

        bool operator==(const Contents &) const = default;
    };

    Contents m_contents;
    QPixmap m_picture;
    QList<Terrain> m_lastFrame;
};

} // namespace fyrd
