#pragma once

#include "model/editing/Document.h"
#include "views/board/Tool.h"

namespace fyrd {

/// Draws a course, or the outline of a piece or a zone, node by node.
class DrawTool : public Tool {
    Q_OBJECT
public:
    DrawTool(Document &document, QObject *parent);

    /// With no \a kind, the tool draws a zone.
    void setKind(const std::optional<TerrainKind> &kind) { m_kind = kind; }

    QString hint() const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    bool key(int key) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

private:
    bool drawsCourse() const { return m_kind && m_kind->shape == Shape::Course; }
    QPointF spotOf(const Pointer &pointer) const;
    /// Returns the new piece's id, if there are nodes enough for one.
    std::optional<ItemId> preview(const QPolygonF &nodes);
    /// Includes the node under the pointer.
    QPolygonF nodesSoFar() const;
    void finish();

    Document &m_document;
    std::optional<TerrainKind> m_kind;
    QPolygonF m_nodes;
    std::optional<QPointF> m_next;
};

} // namespace fyrd
