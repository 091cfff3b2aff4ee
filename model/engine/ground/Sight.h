#pragma once

#include "Ground.h"

#include <QLineF>

namespace fyrd {

/// What may stand between a unit, or a spot, and another. Terrain that either of them overlaps doesn't block.
class SightBlockers {
public:
    /// If a \a depthOfWoods is given, difficult ground blocks only a line that has more than so much of it.
    SightBlockers(const Ground &ground, const Box &from, const Box &to, double depthOfWoods = 0);

    /// A quick test that is never false of a box that could block a line.
    bool mayBeScreenedBy(const Box &box) const { return m_line.distanceTo(box.centre()) < m_spread + box.radius(); }
    /// The \a box must outlive this.
    void addScreen(int unit, const Box &box) { m_screens << Screen{unit, &box}; }

    /// An unblocked line from one box's centre or corner to the other's, if there is any.
    std::optional<QLineF> clearLine() const;
    // These two return what lies across the line of centres.
    QList<const Patch *> terrainInTheWay() const;
    QList<int> unitsInTheWay() const;

private:
    struct Screen {
        int unit;
        const Box *box;
    };

    bool isClear(QPointF eye, QPointF mark) const;

    Box m_from;
    Box m_to;
    Ray m_line;
    double m_spread;
    double m_depthOfWoods;
    SmallList<const Patch *, 8> m_terrain;
    SmallList<const Patch *, 4> m_woods;
    SmallList<Screen, 8> m_screens;
};

} // namespace fyrd
