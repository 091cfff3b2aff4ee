#include "OpenTableGame.h"

#include "SharedChecks.h"

namespace fyrd {

QList<CheckRule> OpenTableGame::checkRules() const
{
    const QString basics = basicsArticle();
    return sharedRules({basics, basics, basics, basics, basics}) + listRules();
}

QList<Finding> OpenTableGame::check(const Table &table, LengthUnit unit) const
{
    Findings findings(checkRules(), unit);
    for (const Table::Piece &piece : table.pieces) {
        if (!piece.isCourse())
            checkOnBoard(table, piece.id, piece.title(), piece.ground.bounds(), findings);
    }
    checkMarkersOnBoard(table, findings);
    for (const Table::Body &body : table.bodies)
        checkOnBoard(table, body.id, body.title(), body.ground.bounds(), findings);
    checkOutlines(table, findings);
    checkUnitsInTerrain(table, findings);
    checkUnitOverlaps(table, findings);

    for (const Force &force : table.scenario.forces) {
        if (force.units.isEmpty())
            continue;
        findings.setSide(force.role);
        for (const Unit &each : force.units)
            checkTroopIsKnown(table, each, findings);
        checkBudget(table, force, findings);
        checkForce(table.scenario, force, [&](const QString &rule, const QList<ItemId> &items, const QString &message) {
            findings.add(rule, items, nameOf(force.role) + ": " + message);
        });
    }
    return findings.all();
}

} // namespace fyrd
