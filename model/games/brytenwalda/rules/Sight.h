#pragma once

#include "Objection.h"
#include "Position.h"
#include "model/base/SmallList.h"

#include <QLineF>

namespace fyrd::brytenwalda {

/// What may stand between a unit, or a spot, and another.
class SightBlockers {
public:
    /// Friends screen only a \a viewer that is a unit. Neither box need be a unit's.
    SightBlockers(const Position &position, const Formation *viewer, const Box &from, const Box &to);

    /// An unblocked line from one box's centre or corner to the other's, if there is any.
    std::optional<QLineF> clearLine() const;

    /// These two return what lies across the line of centres.
    QList<const Patch *> terrainInTheWay() const;
    QList<const Formation *> friendsInTheWay() const;

private:
    bool isClear(QPointF eye, QPointF mark) const;

    Box m_from;
    Box m_to;
    Ray m_line;
    SmallList<const Patch *, 8> m_terrain;
    SmallList<const Formation *, 8> m_friends;
};

inline bool sees(const Position &position, const Formation &viewer, const Formation &target)
{
    return SightBlockers(position, &viewer, viewer.box, target.box).clearLine().has_value();
}

/// A scenario's effects may limit how far a unit shoots and charges.
inline std::optional<Objection> objectionToDistance(const Formation &unit, const Formation &target)
{
    if (unit.effects.sight == never || unit.box.isWithin(target.box, unit.effects.sight))
        return std::nullopt;
    return Objection{Objection::Reason::BeyondSight, unit.box.gapTo(target.box), unit.effects.sight};
}

} // namespace fyrd::brytenwalda
