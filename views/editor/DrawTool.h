#pragma once

#include "model/editing/Document.h"
#include "views/board/Tool.h"

namespace fyrd {

/// Draws a river, or the outline of a piece, node by node.
class DrawTool : public Tool {
    Q_OBJECT
public:
    DrawTool(Document &document, QObject *parent);

    void setKind(const TerrainKind &kind) { m_kind = kind; }

    QString hint() const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    bool key(int key) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

private:
    bool drawsCourse() const { return m_kind.shape == Shape::Course; }
    QPointF spotOf(const Pointer &pointer) const;
    /// Returns the new piece's id, if there are nodes enough for one.
    std::optional<ItemId> preview(const QPolygonF &nodes);
    /// With the one under the pointer.
    QPolygonF nodesSoFar() const;
    void finish();

    Document &m_document;
    TerrainKind m_kind;
    QPolygonF m_nodes;
    std::optional<QPointF> m_next;
};

} // namespace fyrd
