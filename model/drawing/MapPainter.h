#pragma once

#include "Canvas.h"
#include "model/table/Table.h"

#include <QHash>

namespace fyrd {

struct MapOptions {
    enum class Labels { None, Names, Tags };

    Labels labels = Labels::Names;
    LengthUnit unit = LengthUnit::Centimetre; ///< Of the scale bar.
    bool ghosts = false; ///< Show where swapped and removed pieces stood.
    bool unitOutlines = false; ///< Leave room for real figures.
    QRectF visible; ///< If valid, what lies outside it may be left out.
};

/// The short name of each item in print: 1, 2... for terrain, then on for markers; A1... and D1... for units.
QHash<ItemId, QString> tagsOf(const Table &table);

/// The one painter of boards, for the editor, PDF, PNG and SVG. The layers are separate so that a view can cache some.
class MapPainter {
public:
    /// What paintSurround() needs beyond the board, in dots.
    static constexpr QMarginsF surround{10, 10, 10, 38};

    MapPainter(const Canvas &canvas, const Table &table, MapOptions options);

    void paintAll() const;

    void paintGround() const;
    void paintPiece(const Table::Piece &piece) const;
    /// Zones, quadrants and ghosts.
    void paintGuides() const;
    /// Units, markers and labels.
    void paintTokens() const;
    /// The scale bar and the compass, below the board.
    void paintSurround(const QColor &colour) const;

private:
    bool isVisible(const QRectF &bounds) const;
    void paintZone(const Zone &zone) const;
    void paintLabels() const;

    const Canvas &m_canvas;
    const Table &m_table;
    MapOptions m_options;
    QRectF m_board;
    bool m_crowded; ///< There is too much terrain to draw every tree.
};

} // namespace fyrd
