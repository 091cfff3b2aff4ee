#pragma once

#include "model/game/GameSystem.h"
#include "model/scenario/Scenario.h"

namespace fyrd {

// Changes to the items of a scenario. Unknown ids are passed over, and so are locked items unless noted.

/// No edit makes a piece narrower than this.
inline constexpr double smallestSide = 0.2;

bool isLocked(const Scenario &scenario, const ItemId &id);
/// A piece's or a zone's middle, or a marker's or a deployed unit's position.
std::optional<QPointF> positionOf(const Scenario &scenario, const ItemId &id);
/// The middle of the box around the items' positions.
QPointF middleOf(const Scenario &scenario, const QList<ItemId> &ids);

/// The ends of a river that are on the board's edge slide along it.
void moveItems(Scenario &scenario, const QList<ItemId> &ids, QPointF offset);
void turnItems(Scenario &scenario, const QList<ItemId> &ids, double degrees, QPointF pivot);
/// Qt::Horizontal exchanges east and west.
void mirrorItems(Scenario &scenario, const QList<ItemId> &ids, Qt::Orientation orientation, QPointF pivot);
/// Also removes an attacker's action that named one of the items. Terms that did are kept, for the checks to point out.
void removeItems(Scenario &scenario, const QList<ItemId> &ids);
/// Takes units off the board, and keeps them in their force.
void withdrawUnits(Scenario &scenario, const QList<ItemId> &ids);
/// Changes even locked items.
void setLocked(Scenario &scenario, const QList<ItemId> &ids, bool locked);

enum class Restack { ToFront, Forward, Backward, ToBack };
/// Restacks even locked items, each within its own sort: units always stand on terrain, and markers on both.
void restack(Scenario &scenario, const QList<ItemId> &ids, Restack how);

/// Returns a piece, or a zone or an arrow in the form of a piece, so that all three are reshaped alike.
std::optional<Terrain> shapeOf(const Scenario &scenario, const ItemId &id);
/// Changes even a locked item.
void changeShape(Scenario &scenario, const ItemId &id, const std::function<void(Terrain &)> &change);

/// Keeps the size, and gives a polygon the outline that the piece had.
void reshape(Terrain &piece, Shape shape);
/// Adds a node on the stretch nearest to \a point, which is on the board.
void insertNode(Terrain &piece, QPointF point);
/// Leaves a polygon at least three nodes, and a course at least two.
void removeNode(Terrain &piece, qsizetype index);
/// Puts a polygon's centre back in the middle of its nodes, without moving them.
void recentre(Terrain &piece);

/// Rivers keep their ends on the edges; everything else stays where it is.
void resizeBoard(Scenario &scenario, QSizeF size);

/// The title, length and texts follow the new set-up, unless the designer has changed them.
void changeSetup(const GameSystem &game, Scenario &scenario, const QString &id);

} // namespace fyrd
