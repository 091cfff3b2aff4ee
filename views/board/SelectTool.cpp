#include "SelectTool.h"

#include "model/editing/Arranging.h"
#include "model/editing/Edits.h"
#include "model/scenario/Geometry.h"

namespace fyrd {

SelectTool::SelectTool(EditorView &view)
    : Tool(&view)
    , m_view(view)
    , m_editor(view.editor())
{
    // An undo, a reload or another panel may take away what is being dragged.
    connect(&m_editor, &TableEditor::edited, this, [this] { m_press.reset(); });
}

QString SelectTool::hint() const
{
    if (m_editor.table().isSingleTextMarker(m_editor.selection()))
        return tr("Type to write its text. Esc comes back to the board.");
    const std::optional<Terrain> piece = shapeOf(m_editor.scenario(), m_editor.selection().value(0));
    if (piece && piece->hasNodes())
        return tr("Drag a node to reshape. Double-click the outline to add a node, or a node to remove it.");
    return tr(
        "Shift+click adds to the selection, Alt+click picks what is beneath, Ctrl suspends snapping, Space+drag pans.");
}

QList<Handle> SelectTool::handles(double reach) const
{
    const QList<ItemId> &ids = m_editor.selection();
    QList<Handle> all = handlesOf(m_editor.table(), m_editor.asShown(), ids, reach);
    if (ids.size() == 1 && m_view.labelPlaces().contains(ids.first())
        && !m_editor.layers().locked.testFlag(Layer::Labels))
        all << labelHandle(m_editor.table(), ids.first(), m_view.labelPlaces()[ids.first()]);
    return all;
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
    m_press = {pointer.at, pointer.at, m_editor.selection()};
    if (const std::optional<Handle> handle = handleAt(pointer)) {
        m_press->gesture = handle->gesture;
        return;
    }
    const QList<ItemId> under
        = m_editor.layers().reachable(m_editor.scenario(), itemsAt(m_editor.table(), pointer.at, pointer.reach));
    if (pressLabel(pointer, under))
        return;
    if (under.isEmpty()) {
        if (!(pointer.modifiers & Qt::ShiftModifier))
            m_press->selectionIfClicked = QList<ItemId>();
        return;
    }
    // A piece that was picked from beneath another can then be dragged, but a unit on a selected hill comes first.
    const qsizetype selected = under.indexOf(m_editor.selection().value(0));
    const auto layerAt = [&](qsizetype depth) { return layerOf(m_editor.scenario(), under[depth]); };
    if (pointer.modifiers & Qt::AltModifier)
        pressItem(under[(selected + 1) % under.size()], pointer);
    else if (selected > 0 && layerAt(selected) == layerAt(0)) {
        pressItem(under[selected], pointer);
        m_press->selectionIfClicked = QList{under.first()};
    } else
        pressItem(under.first(), pointer);

    // A zone covers so much ground that a drag within it draws a band, unless it is selected already.
    if (layerAt(0) == Layer::Zones && selected != 0 && m_editor.selection() == QList{under.first()})
        m_press->gesture.reset();
}

bool SelectTool::pressLabel(const Pointer &pointer, const QList<ItemId> &under)
{
    const Table &table = m_editor.table();
    const bool isOnToken = !under.isEmpty() && !table.placeOf(under.first());
    if (isOnToken || pointer.modifiers != Qt::NoModifier || m_editor.layers().locked.testFlag(Layer::Labels))
        return false;
    for (const auto &[id, place] : m_view.labelPlaces().asKeyValueRange()) {
        if (!place.contains(pointer.at) || under.contains(id)
            || m_editor.layers().reachable(table.scenario, {id}).isEmpty())
            continue;
        m_editor.select({id});
        m_press->gesture = labelHandle(table, id, place, pointer.at).gesture;
        return true;
    }
    return false;
}

void SelectTool::pressItem(const ItemId &id, const Pointer &pointer)
{
    // Alt picks one item out of its group.
    const QList<ItemId> ids
        = pointer.modifiers & Qt::AltModifier ? QList{id} : withTheirGroups(m_editor.scenario(), {id});
    QList<ItemId> toggled = m_editor.selection();
    const bool wasSelected = toggled.contains(id);
    toggled.removeIf([&](const ItemId &each) { return ids.contains(each); });
    if (!wasSelected)
        toggled += ids;
    m_press->selectionIfClicked = pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier) ? toggled : ids;
    if (isLocked(m_editor.scenario(), id))
        return;
    if (!wasSelected)
        m_editor.select(pointer.modifiers & Qt::ShiftModifier ? toggled : ids);
    m_press->gesture = moveGesture(m_editor.asShown(), m_editor.selection(), id, pointer.at);
}

void SelectTool::move(const Pointer &pointer)
{
    if (!m_press || (!m_press->dragging && distance(m_press->start, pointer.at) < pointer.reach / 2))
        return;
    m_press->dragging = true;
    m_press->now = pointer.at;
    if (m_press->gesture) {
        m_editor.preview(m_editor.onBoard([&](Scenario &scenario) { m_press->gesture->apply(scenario, pointer); }));
    } else {
        const QList<ItemId> kept = pointer.modifiers & Qt::ShiftModifier ? m_press->selectionBefore : QList<ItemId>();
        m_editor.select(
            kept
            + withTheirGroups(m_editor.scenario(),
                              itemsWithin(m_editor.table(), QRectF(m_press->start, pointer.at).normalized())));
    }
}

void SelectTool::release(const Pointer & /*pointer*/)
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press && press->dragging && press->gesture)
        m_editor.commitPreview(press->gesture->text);
    else if (press && !press->dragging && press->selectionIfClicked)
        m_editor.select(*press->selectionIfClicked);
}

void SelectTool::doubleClick(const Pointer &pointer)
{
    const ItemId id = m_editor.selection().value(0);
    const std::optional<Handle> handle = handleAt(pointer);
    if (m_hasBeenPressed && handle && handle->kind == Handle::Kind::Label)
        return m_editor.edit(tr("Put a label back"), [&](Scenario &scenario) { scenario.labelOffsets.remove(id); });
    const std::optional<Terrain> piece = shapeOf(m_editor.scenario(), id);
    if (!m_hasBeenPressed || !piece || !piece->hasNodes() || piece->locked || pointer.modifiers != Qt::NoModifier)
        return press(pointer);
    const auto change = [&](const QString &text, const std::function<void(Terrain &)> &edit) {
        m_editor.edit(text, m_editor.onBoard([&](Scenario &scenario) { changeShape(scenario, id, edit); }));
    };
    if (handle && handle->kind == Handle::Kind::Node)
        change(tr("Remove a node"), [&](Terrain &each) { removeNode(each, handle->index); });
    else if (!handle)
        change(tr("Add a node"), [&](Terrain &each) { insertNode(each, pointer.snapped()); });
}

bool SelectTool::cancel()
{
    m_hasBeenPressed = false;
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (press) {
        m_editor.cancelPreview();
        m_editor.select(press->selectionBefore);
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
        case Handle::Kind::Label:
            shape.addRoundedRect(centredRect(QSizeF(1.1, 2.6) * radius, handle.at), radius / 2, radius / 2);
            break;
        case Handle::Kind::Crossing:
            shape.addPolygon(placedAt(handle.at, 45).map(cornersOf(centredRect(QSizeF(2.6, 2.6) * radius))));
            shape.closeSubpath();
            break;
        case Handle::Kind::Model:
            canvas.stroke({{handle.stem, handle.at}}, pen);
            shape.addEllipse(handle.at, 1.6 * radius, 1.6 * radius);
            shape.addEllipse(handle.at, 0.5 * radius, 0.5 * radius);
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
