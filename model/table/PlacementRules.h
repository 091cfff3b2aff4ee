#pragma once

#include "Findings.h"
#include "Table.h"

namespace fyrd {

/// What a game checks of a table and of the forces' lists. Every game with a board offers this.
class PlacementRules {
public:
    virtual ~PlacementRules() = default;

    /// The rules must include the sharedRules().
    virtual QList<CheckRule> checkRules() const = 0;
    /// The part of \a piece that a unit on foot, or a mounted one, may not be placed on.
    virtual Footprint forbiddenGround(const Table::Piece &piece, bool /*mounted*/) const
    {
        return piece.type.going == Going::Impassable ? piece.ground : Footprint();
    }
    /// Waivers are left to checkTable().
    virtual QList<Finding> check(const Table &table, LengthUnit unit) const = 0;
};

/// Errors, then warnings, then what the scenario waives. Once the battle is on, there are none.
QList<Finding> checkTable(const Table &table, LengthUnit unit);
/// How many errors there are, and the first; or nothing, if there are none.
QString describeErrors(const QList<Finding> &findings);

} // namespace fyrd
