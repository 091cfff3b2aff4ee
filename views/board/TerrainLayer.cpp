#include "views/board/TerrainLayer.h"

#include <QWidget>

namespace fyrd {

void TerrainLayer::paint(const Canvas &canvas, const Document &document, const QWidget &view, const QTransform &toView,
                         const MapOptions &options)
{
    const Table &table = document.table();
    const auto isLifted = [&](const Terrain &piece) {
        return document.isPreviewing()
               && (document.selection().contains(piece.id) || !findById(document.committed().terrain, piece.id));
    };
    Contents contents{toView, view.size(), view.devicePixelRatio(), table.scenario.board.rect(), table.scenario.setup};
    std::ranges::remove_copy_if(table.pieces, std::back_inserter(contents.pieces), isLifted);
    const auto paintPieces = [&](const MapPainter &map, bool lifted) {
        for (const Table::Piece &piece : table.pieces) {
            if (isLifted(piece) == lifted)
                map.paintPiece(piece);
        }
    };

    if (m_picture.isNull() || contents != m_contents) {
        m_contents = contents;
        m_picture = QPixmap(view.size() * view.devicePixelRatio());
        m_picture.setDevicePixelRatio(view.devicePixelRatio());
        m_picture.fill(view.palette().color(QPalette::Window).darker(112));
        QPainter painter(&m_picture);
        painter.setTransform(toView);
        const Canvas onPicture(painter, canvas.dot(), canvas.ink(), view.font());
        const MapPainter map(onPicture, table, options);
        map.paintGround();
        paintPieces(map, false);
    }

    {
        const PainterSaver saver(canvas.painter());
        canvas.painter().resetTransform();
        canvas.painter().drawPixmap(0, 0, m_picture);
    }
    paintPieces(MapPainter(canvas, table, options), true);
}

} // namespace fyrd
