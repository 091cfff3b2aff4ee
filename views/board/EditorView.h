#pragma once

#include "model/editing/Palette.h"
#include "model/editing/TableEditor.h"
#include "views/board/BoardView.h"

namespace fyrd {

/// A board whose table can be changed: it also nudges the selection, and takes drops from the palette.
class EditorView : public BoardView {
    Q_OBJECT
public:
    explicit EditorView(TableEditor &editor, QWidget *parent = nullptr);

    TableEditor &editor() const { return m_editor; }
    /// Shows what a palette entry would put at the pointer, as the selection. TableEditor::commitPreview() keeps it.
    void previewStamp(const Stamp &stamp, const Pointer &pointer);

signals:
    void dropped();

protected:
    void nudge(QPointF direction, Qt::KeyboardModifiers modifiers) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    TableEditor &m_editor;
};

} // namespace fyrd
