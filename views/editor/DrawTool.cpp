#include "DrawTool.h"

#include "model/base/JsonReader.h"
#include "model/editing/Edits.h"
#include "model/editing/TermEdits.h"
#include "model/scenario/Geometry.h"
#include "model/table/NewPiece.h"

namespace fyrd {

DrawTool::DrawTool(Document &document, QObject *parent)
    : Tool(parent)
    , m_document(document)
{
}

QString DrawTool::hint() const
{
    return drawsCourse()
               ? tr("%1: click at each bend. Backspace takes a click back; Enter, or a click on the edge, finishes.")
                     .arg(m_kind->name)
               : tr("Click round the outline, then on its first node. Backspace takes a click back; Enter finishes.");
}

QPointF DrawTool::spotOf(const Pointer &pointer) const
{
    return drawsCourse() || !m_kind
               ? pointer.snapping.pointOrEdge(pointer.at, m_document.scenario().board.rect(), 2 * pointer.reach)
               : pointer.snapped();
}

std::optional<ItemId> DrawTool::preview(const QPolygonF &nodes)
{
    std::optional<ItemId> id;
    m_document.preview([&](Scenario &scenario) {
        if (nodes.size() < (drawsCourse() ? 2 : 3))
            return;
        if (!m_kind) {
            if (!Footprint::within(nodes).isEmpty())
                id = addZone(scenario, nodes);
            return;
        }
        const bool natural = m_kind->shape != Shape::Rectangle;
        Terrain piece = drawsCourse()
                            ? newCourse(*m_kind, nodes)
                            : Terrain{.kind = m_kind->id, .shape = Shape::Polygon, .nodes = nodes, .curved = natural};
        if (!drawsCourse())
            recentre(piece);
        if (footprint(piece).isEmpty())
            return;
        id = piece.id = scenario.unusedId("t");
        scenario.terrain << piece;
    });
    return id;
}

QPolygonF DrawTool::nodesSoFar() const
{
    QPolygonF nodes = m_nodes;
    if (m_next && (nodes.isEmpty() || nodes.last() != *m_next))
        nodes << *m_next;
    return nodes;
}

void DrawTool::press(const Pointer &pointer)
{
    const QPointF spot = spotOf(pointer);
    if (!drawsCourse() && m_nodes.size() >= 3 && distance(pointer.at, m_nodes.first()) <= 1.5 * pointer.reach)
        return finish();
    if ((m_nodes.isEmpty() || distance(spot, m_nodes.last()) > pointer.reach) && m_nodes.size() < JsonReader::maxPoints)
        m_nodes << spot;
    preview(m_nodes);
    const bool onEdge = distance(spot, nearestOnBorder(m_document.scenario().board.rect(), spot)) <= tolerance;
    if (drawsCourse() && onEdge && m_nodes.size() > 1)
        finish();
}

void DrawTool::move(const Pointer &pointer)
{
    m_next = spotOf(pointer);
    if (!m_nodes.isEmpty())
        preview(nodesSoFar());
}

void DrawTool::doubleClick(const Pointer &pointer)
{
    if (!m_nodes.isEmpty() && distance(spotOf(pointer), m_nodes.last()) <= pointer.reach)
        finish();
    else
        press(pointer);
}

bool DrawTool::key(int key)
{
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish();
        return true;
    }
    if (key != Qt::Key_Backspace || m_nodes.isEmpty())
        return false;
    m_nodes.removeLast();
    preview(m_nodes);
    return true;
}

void DrawTool::finish()
{
    if (const std::optional<ItemId> id = preview(m_nodes)) {
        m_document.commitPreview(tr("Draw %1").arg((m_kind ? m_kind->name : tr("Zone")).toLower()));
        m_document.selectNew({*id});
        emit finished();
    }
}

bool DrawTool::cancel()
{
    m_document.cancelPreview();
    m_next.reset();
    return !std::exchange(m_nodes, {}).isEmpty();
}

void DrawTool::paint(const Canvas &canvas) const
{
    const QPolygonF nodes = nodesSoFar();
    QPainterPath line;
    line.addPolygon(nodes);
    canvas.draw(line, Qt::NoBrush, canvas.pen(selectionColour, 1, Qt::DashLine));
    for (const QPointF &node : nodes) {
        QPainterPath dot;
        dot.addEllipse(node, 4 * canvas.dot(), 4 * canvas.dot());
        canvas.draw(dot, Qt::white, canvas.pen(selectionColour, 1.3));
    }
}

} // namespace fyrd
