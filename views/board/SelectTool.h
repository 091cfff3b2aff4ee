#pragma once

#include "model/editing/Document.h"
#include "views/board/Tool.h"

namespace fyrd {

/// Selects, and moves, turns, resizes and reshapes the selection.
class SelectTool : public Tool {
    Q_OBJECT
public:
    SelectTool(Document &document, QObject *parent);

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
    void pressItem(const ItemId &id, const Pointer &pointer);

    Document &m_document;
    std::optional<Press> m_press;
    bool m_hasBeenPressed = false; ///< If not, a double-click's first half went to another tool.
};

} // namespace fyrd
