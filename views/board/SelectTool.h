#pragma once

#include "views/board/EditorView.h"

namespace fyrd {

/// Selects, and moves, turns, resizes and reshapes the selection.
class SelectTool : public Tool {
    Q_OBJECT
public:
    explicit SelectTool(EditorView &view);

    QString hint() const override;
    Qt::CursorShape cursorAt(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    bool cancel() override;
    void paint(const Canvas &canvas) const override;

private:
    struct Press {
        QPointF start;
        QPointF now;
        QList<ItemId> selectionBefore;
        std::optional<QList<ItemId>> selectionIfClicked;
        std::optional<Gesture> gesture; ///< Without one, a drag draws a rubber band.
        bool dragging = false;
    };

    QList<Handle> handles(double reach) const;
    std::optional<Handle> handleAt(const Pointer &pointer) const;
    /// Takes hold of a label that stands clear of its item, if the pointer is on one.
    bool pressLabel(const Pointer &pointer, const QList<ItemId> &under);
    void pressItem(const ItemId &id, const Pointer &pointer);

    const EditorView &m_view;
    TableEditor &m_editor;
    std::optional<Press> m_press;
    bool m_hasBeenPressed = false; ///< If not, a double-click's first half went to another tool.
};

} // namespace fyrd
