#pragma once

#include "model/dice/Roller.h"
#include "model/game/Catalogue.h"
#include "model/scenario/Footprint.h"

namespace fyrd {

/// A piece of \a kind at the origin, without an id. A polygon gets an irregular, rounded outline of exactly \a size.
Terrain newArea(const TerrainKind &kind, QSizeF size, Roller &dice);

/// A course through \a nodes, without an id. One of water gets a ford half way.
Terrain newCourse(const TerrainKind &kind, const QPolygonF &nodes);

/// Whether a new piece with this \a ground would leave room round the others, the markers, and any zone that is played
/// for.
bool isClearFor(const Scenario &scenario, const Footprint &ground);
/// Stretches a piece, in its own frame, to fill \a bounds; its centre moves to the middle of them.
void stretch(Terrain &piece, const QRectF &bounds);

/// Rounds to the hundredth of a centimetre, which is as finely as anything is placed.
QPointF tidied(QPointF point);

} // namespace fyrd
