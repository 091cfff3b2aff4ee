#pragma once

#include "model/editing/TableModel.h"
#include "model/output/drawing/MapPainter.h"

#include <QImage>

#include <future>

class QWidget;

namespace fyrd {

/// The ground and the terrain, which are slow to paint, kept as a picture. A piece that a gesture is changing is
/// lifted out of the picture, and painted over it.
class TerrainLayer {
public:
    TerrainLayer(const TableModel &model, const QWidget &view);

    /// Begins the picture on another thread, while the rest of the window is being shown.
    void prepare(const QTransform &toView) { refresh(toView, std::launch::async); }
    /// \a canvas paints on the view, through \a toView.
    void paint(const Canvas &canvas, const QTransform &toView);

private:
    /// All that the picture depends on.
    struct Contents {
        QTransform toView;
        QSize size;
        double pixelRatio = 1;
        QColor backdrop;
        QRectF board;
        QString system;
        QString setup;
        QList<Table::Piece> pieces;

        MapOptions options() const { return {.visible = toView.inverted().mapRect(QRectF({}, size))}; }

        bool operator==(const Contents &) const = default;
    };

    static QImage render(const Table &table, const Contents &contents);
    bool isLifted(const Terrain &piece) const;
    void refresh(const QTransform &toView, std::launch policy);

    const TableModel &m_model;
    const QWidget &m_view;
    Contents m_contents;
    std::shared_future<QImage> m_picture;
};

} // namespace fyrd
