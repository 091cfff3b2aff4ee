#pragma once

#include "model/table/Table.h"

namespace fyrd {

// Grouping items, and lining them up.

/// \a ids, and every item that is in a group with one of them.
QList<ItemId> withTheirGroups(const Scenario &scenario, const QList<ItemId> &ids);
/// Takes the items out of any other groups, and makes them one group.
void groupItems(Scenario &scenario, const QList<ItemId> &ids);
/// A group that is left with a single item is dissolved.
void ungroupItems(Scenario &scenario, const QList<ItemId> &ids);

// These two move a group as one, and take the items' outlines from \a table.

/// Brings one side, or the middles, of the items into line with that of the box round them all.
void alignItems(Scenario &scenario, const Table &table, const QList<ItemId> &ids, Qt::AlignmentFlag side);
/// Leaves the outermost two where they are, and makes the gaps between neighbours equal.
void distributeItems(Scenario &scenario, const Table &table, const QList<ItemId> &ids, Qt::Orientation along);

} // namespace fyrd
