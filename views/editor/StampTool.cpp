#include "views/editor/StampTool.h"

#include <QEvent>

namespace fyrd {

QString StampTool::hint() const
{
    return tr("Click on the board to place it. Hold Shift to place several; Esc cancels.");
}

void StampTool::move(const Pointer &pointer)
{
    m_view.installEventFilter(this);
    m_view.setFocus();
    m_view.previewStamp(m_stamp, pointer);
}

void StampTool::release(const Pointer &pointer)
{
    m_view.previewStamp(m_stamp, pointer);
    m_view.editor().commitPreview(tr("Place"));
    if (!(pointer.modifiers & Qt::ShiftModifier))
        emit finished();
}

bool StampTool::cancel()
{
    m_view.removeEventFilter(this);
    m_view.editor().cancelPreview();
    return false;
}

bool StampTool::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_view.editor().cancelPreview();
    return false;
}

} // namespace fyrd
