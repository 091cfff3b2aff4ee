#include "EditorView.h"

#include "model/editing/Edits.h"

#include <QDropEvent>

namespace fyrd {

EditorView::EditorView(TableEditor &editor, QWidget *parent)
    : BoardView(editor, parent)
    , m_editor(editor)
{
    setAcceptDrops(true);
}

void EditorView::previewStamp(const Stamp &stamp, const Pointer &pointer)
{
    QList<ItemId> placed;
    m_editor.preview(m_editor.onBoard([&](Scenario &scenario) { placed = stamp(scenario, pointer.snapped()); }));
    m_editor.selectNew(placed);
}

void EditorView::nudge(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    const QList<ItemId> ids = m_editor.selection();
    if (m_editor.isPreviewing())
        return;
    if (ids.isEmpty())
        return BoardView::nudge(direction, modifiers);
    const double steps = modifiers & Qt::ShiftModifier ? 5 : modifiers & Qt::ControlModifier ? 0.1 : 1;
    const double step = steps * (snapping().grid > 0 ? snapping().grid : 0.5 * centimetresPer(m_editor.displayUnit()));
    m_editor.edit(tr("Nudge"),
                  m_editor.onBoard([&](Scenario &scenario) { moveItems(scenario, ids, step * direction); }),
                  "nudge " + ids.join(u' '));
}

void EditorView::dragEnterEvent(QDragEnterEvent *event)
{
    if (qobject_cast<const StampMimeData *>(event->mimeData()))
        event->acceptProposedAction();
}

void EditorView::dragMoveEvent(QDragMoveEvent *event)
{
    if (const auto *dragged = qobject_cast<const StampMimeData *>(event->mimeData())) {
        previewStamp(dragged->stamp, pointerAt(event->position(), event->modifiers()));
        event->acceptProposedAction();
    }
}

void EditorView::dragLeaveEvent(QDragLeaveEvent * /*event*/)
{
    m_editor.cancelPreview();
}

void EditorView::dropEvent(QDropEvent *event)
{
    if (const auto *dragged = qobject_cast<const StampMimeData *>(event->mimeData())) {
        previewStamp(dragged->stamp, pointerAt(event->position(), event->modifiers()));
        m_editor.commitPreview(tr("Place"));
        event->acceptProposedAction();
        setFocus();
        emit dropped();
    }
}

} // namespace fyrd
