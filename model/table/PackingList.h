#pragma once

#include "Findings.h"
#include "Table.h"
#include "model/game/Cupboard.h"

#include <algorithm>
#include <optional>

namespace fyrd {

/// Something that it takes to set a table.
struct PackedItem {
    enum class Shelf { Terrain, Figures, Markers };

    Shelf shelf = Shelf::Terrain;
    QString name;
    QList<ItemId> items; ///< Where on the table they are.
    int needed = 0;
    std::optional<int> owned; ///< Empty if the club hasn't counted them.

    int lacking() const { return std::max(0, needed - owned.value_or(needed)); }
};

/// The pieces, models and heroes that \a scenario uses.
Stock stockOf(const Scenario &scenario);
/// Terrain, then figures, then markers.
QList<PackedItem> packingListOf(const Table &table);
/// How many pieces and figures the club is short of, all told.
int shortfallOf(const Table &table);
void checkCupboard(const Table &table, Findings &findings);

} // namespace fyrd
