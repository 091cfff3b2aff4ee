#include "views/editor/TerrainLayer.h"

#include <QWidget>

namespace fyrd {

void TerrainLayer::paint(const Canvas &canvas, const Table &table, const QWidget &view, const QTransform &toView,
                         const MapOptions &options)
{
    const QList<Terrain> pieces(table.pieces.begin(), table.pieces.end());
    const qsizetype settled = std::ranges::mismatch(pieces, m_lastFrame).in1 - pieces.begin();
    m_lastFrame = pieces;

    // A drag that rests for a frame must not cost two repaints, so a picture that lacks a few pieces will do.
    constexpr qsizetype fewPieces = 6;
    const qsizetype kept = m_contents.pieces.size();
    const qsizetype wanted = kept <= settled && settled - kept <= fewPieces ? kept : settled;
    Contents contents{toView,
                      view.size(),
                      view.devicePixelRatio(),
                      table.scenario.board.rect(),
                      table.scenario.setup,
                      pieces.first(wanted)};
    if (m_picture.isNull() || contents != m_contents) {
        contents.pieces = pieces.first(settled);
        m_contents = contents;
        m_picture = QPixmap(view.size() * view.devicePixelRatio());
        m_picture.setDevicePixelRatio(view.devicePixelRatio());
        m_picture.fill(view.palette().color(QPalette::Window).darker(112));
        QPainter painter(&m_picture);
        painter.setTransform(toView);
        const Canvas onPicture(painter, canvas.dot(), canvas.ink(), view.font());
        const MapPainter map(onPicture, table, options);
        map.paintGround();
        for (const Table::Piece &piece : table.pieces.first(settled))
            map.paintPiece(piece);
    }

    {
        const PainterSaver saver(canvas.painter());
        canvas.painter().resetTransform();
        canvas.painter().drawPixmap(0, 0, m_picture);
    }
    const MapPainter map(canvas, table, options);
    for (const Table::Piece &piece : table.pieces.sliced(m_contents.pieces.size()))
        map.paintPiece(piece);
}

} // namespace fyrd
