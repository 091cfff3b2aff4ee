#include "TerrainLayer.h"

#include <QWidget>

namespace fyrd {

TerrainLayer::TerrainLayer(const TableModel &model, const QWidget &view)
    : m_model(model)
    , m_view(view)
{
}

QImage TerrainLayer::render(const Table &table, const Contents &contents)
{
    QImage picture(contents.size * contents.pixelRatio, QImage::Format_RGB32);
    picture.setDevicePixelRatio(contents.pixelRatio);
    picture.fill(contents.backdrop);
    QPainter painter(&picture);
    painter.setTransform(contents.toView);
    const Canvas canvas(painter, 1 / contents.toView.m11(), Ink::Screen, {});
    const MapPainter map(canvas, table, contents.options());
    map.paintGround();
    for (const Table::Piece &piece : contents.pieces)
        map.paintPiece(piece);
    return picture;
}

bool TerrainLayer::isLifted(const Terrain &piece) const
{
    return m_model.isPreviewing()
           && (m_model.selection().contains(piece.id) || !findById(m_model.committed().terrain, piece.id));
}

void TerrainLayer::refresh(const QTransform &toView, std::launch policy)
{
    const Table &table = m_model.table();
    Contents contents{toView,
                      m_view.size(),
                      m_view.devicePixelRatio(),
                      m_view.palette().color(QPalette::Window).darker(112),
                      table.scenario.board.rect(),
                      table.scenario.system,
                      table.scenario.setup};
    if (!m_model.layers().hidden.testFlag(Layer::Terrain))
        std::ranges::remove_copy_if(table.pieces, std::back_inserter(contents.pieces),
                                    std::bind_front(&TerrainLayer::isLifted, this));
    if (std::exchange(m_contents, contents) != contents)
        m_picture = std::async(policy, &TerrainLayer::render, table, contents);
}

void TerrainLayer::paint(const Canvas &canvas, const QTransform &toView)
{
    refresh(toView, std::launch::deferred);
    {
        const PainterSaver saver(canvas.painter());
        canvas.painter().resetTransform();
        canvas.painter().drawImage(0, 0, m_picture.get());
    }
    const MapPainter map(canvas, m_model.table(), m_contents.options());
    for (const Table::Piece &piece : m_model.table().pieces) {
        if (isLifted(piece))
            map.paintPiece(piece);
    }
}

} // namespace fyrd
