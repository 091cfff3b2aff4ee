#pragma once

#include "Edition.h"
#include "Matter.h"

namespace fyrd {

/// What it takes to set the table with a tape measure.
struct SetupNotes {
    SetupNotes(const Table &table, const Edition &edition);

    Chapter steps; ///< Empty in a game that has no order of setting up.
    QString key; ///< How to read the grids.
    Grid terrain;
    Spans packing; ///< The pieces, figures and markers to bring.
    QList<Grid> forces;
};

/// How the scenario is won, its tokens, when reserves arrive, and its special rules.
QList<Chapter> termsOf(const Table &table, LengthUnit unit);

} // namespace fyrd
