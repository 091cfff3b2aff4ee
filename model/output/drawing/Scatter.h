#pragma once

#include "model/dice/Roller.h"
#include "model/scenario/Footprint.h"

namespace fyrd {

/// Loosely even spots inside \a outline, at least \a margin from its border. A vast area gets a wider spacing.
QList<QPointF> scatter(const Footprint &outline, double spacing, double margin, Roller &dice);

/// East-west lines across \a outline.
QList<QLineF> hatch(const Footprint &outline, double spacing);

} // namespace fyrd
