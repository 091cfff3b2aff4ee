#pragma once

#include "model/drawing/MapPainter.h"
#include "model/editing/Document.h"

#include <QPixmap>

class QWidget;

namespace fyrd {

/// The ground and the terrain, which are slow to paint, kept as a picture. A piece that a gesture is changing is
/// lifted out of the picture, and painted over it.
class TerrainLayer {
public:
    /// \a canvas paints on \a view, through \a toView.
    void paint(const Canvas &canvas, const Document &document, const QWidget &view, const QTransform &toView,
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
};

} // namespace fyrd
