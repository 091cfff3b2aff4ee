#pragma once

#include "Snapping.h"
#include "model/table/Table.h"

#include <functional>

namespace fyrd {

/// Where the pointer is, in centimetres, and how it is to be read.
struct Pointer {
    QPointF at;
    double reach = 0; ///< How near counts as on something.
    Snapping snapping;
    Qt::KeyboardModifiers modifiers;

    QPointF snapped() const { return snapping.point(at); }
};

/// What dragging does. Each position of the pointer applies it afresh to the scenario as it was shown at the start.
struct Gesture {
    QString text;
    std::function<void(Scenario &, const Pointer &)> apply;
};

/// A spot by which the selection is resized, turned or reshaped.
struct Handle {
    enum class Kind { Resize, Turn, Node, Crossing, Label, Model };

    Kind kind = Kind::Resize;
    QPointF at;
    Gesture gesture;
    QPointF stem; ///< Where a turning handle, or a model's, joins its item.
    qsizetype index = 0; ///< The index of the node or the crossing.
};

/// \a shown is the scenario with the attacker's swap applied.
QList<Handle> handlesOf(const Table &table, const Scenario &shown, const QList<ItemId> &selection, double reach);
/// Moves \a ids with the pointer, from \a start. The item \a grabbed is the one that snaps to the grid.
Gesture moveGesture(const Scenario &shown, const QList<ItemId> &ids, const ItemId &grabbed, QPointF start);

/// Returns the handle that moves the label of \a id, which is now at \a place. The handle is at \a grip, or else at the
/// label's left end.
Handle labelHandle(const Table &table, const ItemId &id, const QRectF &place, std::optional<QPointF> grip = {});

/// Returns the topmost first. A zone lies over terrain at its border, and under it elsewhere.
QList<ItemId> itemsAt(const Table &table, QPointF point, double reach);
/// The unlocked units and markers that \a band touches, and the unlocked pieces and zones that it holds whole.
QList<ItemId> itemsWithin(const Table &table, const QRectF &band);

} // namespace fyrd
