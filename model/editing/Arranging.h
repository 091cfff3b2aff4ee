#pragma once

#include "model/table/Table.h"

namespace fyrd {

// Grouping items, and lining them up.

/// \a ids, and every item that is in a group with one of them.
QList<ItemId> withTheirGroups(const Scenario &scenario, const QList<ItemId> &ids);
/// They leave any other groups, and become one.
void groupItems(Scenario &scenario, const QList<ItemId> &ids);
/// Takes them out of their groups. A group needs two items to go on.
void ungroupItems(Scenario &scenario, const QList<ItemId> &ids);

// In these a group moves as one, and \a table gives the outlines.

/// Brings one side, or the middles, of the items into line with that of the box round them all.
void alignItems(Scenario &scenario, const Table &table, const QList<ItemId> &ids, Qt::AlignmentFlag side);
/// Leaves the outermost two where they are, and makes the gaps between neighbours equal.
void distributeItems(Scenario &scenario, const Table &table, const QList<ItemId> &ids, Qt::Orientation along);

} // namespace fyrd
