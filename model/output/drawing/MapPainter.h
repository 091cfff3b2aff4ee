#pragma once

#include "MapLabels.h"

namespace fyrd {

/// Tints the ground, and edges it in the style of the side that deploys there.
void paintZoneGround(const Canvas &canvas, const QPainterPath &ground, std::optional<Role> role);

/// The one painter of boards, for the editor, PDF, PNG and SVG. The layers are separate so that a view can cache some.
class MapPainter {
public:
    /// What paintSurround() needs beyond the board, in dots.
    static constexpr QMarginsF surround{10, 10, 10, 38};

    MapPainter(const Canvas &canvas, const Table &table, MapOptions options);

    void paintAll() const;

    void paintGround() const;
    void paintPiece(const Table::Piece &piece) const;
    void paintGrid() const;
    /// The grid, zones, quadrants and ghosts.
    void paintGuides() const;
    /// Units and markers.
    void paintTokens() const;
    LabelPlaces paintLabels() const;
    /// The scale bar and the compass, below the board.
    void paintSurround(const QColor &colour) const;

private:
    void paintZone(const SetupZone &zone) const;

    const Canvas &m_canvas;
    const Table &m_table;
    MapOptions m_options;
    QRectF m_board;
    bool m_crowded; ///< There is too much terrain to draw every tree.
};

} // namespace fyrd
