#include "SelectTool.h"

#include "Overlays.h"
#include "model/editing/Edits.h"
#include "model/editing/Field.h"
#include "model/scenario/Geometry.h"

namespace fyrd {

SelectTool::SelectTool(Document &document, QObject *parent)
    : Tool(parent)
    , m_document(document)
{
    // An undo, a reload or another panel may take away what is being dragged.
    connect(&document, &Document::edited, this, [this] { m_press.reset(); });
}

QString SelectTool::hint() const
{
    if (m_document.table().isOneWriting(m_document.selection()))
        return tr("Type to write its text. Esc comes back to the board.");
    const Terrain *piece = findById(m_document.scenario().terrain, m_document.selection().value(0));
    if (piece && piece->hasNodes())
        return tr("Drag a node to reshape. Double-click the piece to add a node, or a node to remove it.");
    return tr(
        "Shift+click adds to the selection, Alt+click picks what is beneath, Ctrl suspends snapping, Space+drag pans.");
}

QList<Handle> SelectTool::handles(double reach) const
{
    return handlesOf(m_document.table(), m_document.asShown(), m_document.selection(), reach);
}

std::optional<Handle> SelectTool::handleAt(const Pointer &pointer) const
{
    const QList<Handle> all = handles(pointer.reach);
    const auto away = [&](const Handle &handle) { return distance(handle.at, pointer.at); };
    const auto nearest = std::ranges::min_element(all, {}, away);
    return nearest != all.end() && away(*nearest) <= 1.3 * pointer.reach ? std::optional(*nearest) : std::nullopt;
}

Qt::CursorShape SelectTool::cursorAt(const Pointer &pointer) const
{
    return handleAt(pointer) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void SelectTool::press(const Pointer &pointer)
{
    m_hasBeenPressed = true;
    m_press = {pointer.at, pointer.at, m_document.selection()};
    if (const std::optional<Handle> handle = handleAt(pointer)) {
        m_press->gesture = handle->gesture;
        return;
    }
    const QList<ItemId> under = itemsAt(m_document.table(), pointer.at, pointer.reach);
    if (under.isEmpty()) {
        if (!(pointer.modifiers & Qt::ShiftModifier))
            m_press->selectionIfClicked = QList<ItemId>();
        return;
    }
    // A piece that was picked from beneath another can then be dragged, but a unit on a selected hill comes first.
    const qsizetype selected = under.indexOf(m_document.selection().value(0));
    const auto isPiece = [this](const ItemId &id) { return findById(m_document.scenario().terrain, id) != nullptr; };
    if (pointer.modifiers & Qt::AltModifier)
        pressItem(under[(selected + 1) % under.size()], pointer);
    else if (selected > 0 && isPiece(under[selected]) == isPiece(under.first())) {
        pressItem(under[selected], pointer);
        m_press->selectionIfClicked = QList{under.first()};
    } else
        pressItem(under.first(), pointer);
}

void SelectTool::pressItem(const ItemId &id, const Pointer &pointer)
{
    QList<ItemId> toggled = m_document.selection();
    const bool wasSelected = toggled.removeOne(id);
    if (!wasSelected)
        toggled << id;
    m_press->selectionIfClicked = pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier) ? toggled : QList{id};
    if (isLocked(m_document.scenario(), id))
        return;
    if (!wasSelected)
        m_document.select(pointer.modifiers & Qt::ShiftModifier ? toggled : QList{id});
    m_press->gesture = moveGesture(m_document.asShown(), m_document.selection(), id, pointer.at);
}

void SelectTool::move(const Pointer &pointer)
{
    if (!m_press || (!m_press->dragging && distance(m_press->start, pointer.at) < pointer.reach / 2))
        return;
    m_press->dragging = true;
    m_press->now = pointer.at;
    if (m_press->gesture) {
        m_document.preview(m_document.onBoard([&](Scenario &scenario) { m_press->gesture->apply(scenario, pointer); }));
    } else {
        const QList<ItemId> kept = pointer.modifiers & Qt::ShiftModifier ? m_press->selectionBefore : QList<ItemId>();
        m_document.select(kept + itemsWithin(m_document.table(), QRectF(m_press->start, pointer.at).normalized()));
    }
}

void SelectTool::release(const Pointer & /*pointer*/)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press && press->dragging && press->gesture)
        m_document.commitPreview(press->gesture->text);
    else if (press && !press->dragging && press->selectionIfClicked)
        m_document.select(*press->selectionIfClicked);
}

void SelectTool::doubleClick(const Pointer &pointer)
{
    const ItemId id = m_document.selection().value(0);
    const Terrain *piece = findById(m_document.scenario().terrain, id);
    if (!m_hasBeenPressed || !piece || !piece->hasNodes() || piece->locked || pointer.modifiers != Qt::NoModifier)
        return press(pointer);
    const std::optional<Handle> handle = handleAt(pointer);
    if (handle && handle->kind == Handle::Kind::Node)
        m_document.edit(tr("Remove a node"), m_document.onBoard(piecePart(id).edit(
                                                 [&](Terrain &each) { removeNode(each, handle->index); })));
    else if (!handle)
        m_document.edit(tr("Add a node"), m_document.onBoard(piecePart(id).edit(
                                              [&](Terrain &each) { insertNode(each, pointer.snapped()); })));
}

bool SelectTool::cancel()
{
    m_hasBeenPressed = false;
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press) {
        m_document.cancelPreview();
        m_document.select(press->selectionBefore);
    }
    return press.has_value();
}

void SelectTool::paint(const Canvas &canvas) const
{
    const QPen pen = canvas.pen(selectionColour, 1.3);
    if (m_press && m_press->dragging && !m_press->gesture) {
        QPainterPath band;
        band.addRect(QRectF(m_press->start, m_press->now));
        return canvas.draw(band, QColor(10, 108, 255, 30), canvas.pen(selectionColour, 1, Qt::DashLine));
    }
    const double radius = 4 * canvas.dot();
    for (const Handle &handle : handles(pointerReach * canvas.dot())) {
        QPainterPath shape;
        switch (handle.kind) {
        case Handle::Kind::Resize: shape.addRect(centredRect(QSizeF(2, 2) * radius, handle.at)); break;
        case Handle::Kind::Node: shape.addEllipse(handle.at, radius, radius); break;
        case Handle::Kind::Crossing:
            shape.addPolygon(placedAt(handle.at, 45).map(cornersOf(centredRect(QSizeF(2.6, 2.6) * radius))));
            shape.closeSubpath();
            break;
        case Handle::Kind::Turn:
            canvas.stroke({{handle.stem, handle.at}}, pen);
            shape.addEllipse(handle.at, 1.3 * radius, 1.3 * radius);
        }
        canvas.draw(shape,
                    handle.kind == Handle::Kind::Turn       ? selectionColour
                    : handle.kind == Handle::Kind::Crossing ? QColor(0xffd95a)
                                                            : QColor(Qt::white),
                    pen);
    }
}

} // namespace fyrd
