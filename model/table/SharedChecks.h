#pragma once

#include "Findings.h"
#include "Table.h"

namespace fyrd {

// The checks that every game with a board makes.

/// The article in which a game states each shared rule.
struct SharedArticles {
    QString placement;
    QString terrain;
    QString troops;
    QString budget;
    QString terms;
};
QList<CheckRule> sharedRules(const SharedArticles &articles);

/// Checks a piece, a unit or a marker.
void checkOnBoard(const Table &table, const ItemId &id, const QString &title, const QRectF &bounds, Findings &findings);
void checkMarkersOnBoard(const Table &table, Findings &findings);
void checkOutlines(const Table &table, Findings &findings);
void checkUnitOverlaps(const Table &table, Findings &findings);
void checkUnitsInTerrain(const Table &table, Findings &findings);
void checkTroopIsKnown(const Table &table, const Unit &unit, Findings &findings);
void checkBudget(const Table &table, const Force &force, Findings &findings);

} // namespace fyrd
