#include "ReachRules.h"

#include "model/base/Tr.h"

namespace fyrd {

Request Engagement::request(const GameSystem &game, const Rulings &chosen) const
{
    return game.underRulings(Request(*game.procedure(procedure), inputs), chosen);
}

Sight ReachRules::sight(const Table &table, QPointF from, QPointF to) const
{
    return sightPastTerrain(table, from, to);
}

Sight sightPastTerrain(const Table &table, QPointF from, QPointF to)
{
    Sight seen{{from, to}, {}, "shooting"};
    for (const Table::Piece &piece : table.pieces) {
        if (piece.type.blocksSight && !piece.ground.contains(from) && !piece.ground.contains(to)
            && piece.ground.isCrossedBy(seen.line))
            seen.blockers << piece.id;
    }
    return seen;
}

void checkReachAndSight(Engagement &engagement, const Table &table, const Table::Body &from, const Table::Body &to,
                        const Reach &reach, const QString &article, LengthUnit unit)
{
    const double gap = from.ground.gapTo(to.ground).length();
    engagement.distance = formatDistance(gap, unit, reach.range);
    engagement.outOfReach = gap > reach.range + tolerance;
    if (engagement.outOfReach)
        engagement.refusal = {
            Tr::tr("Too far: %1 away, and it reaches %2.").arg(engagement.distance, formatDistance(reach.range, unit)),
            article};
    else if (const Sight seen = sightPastTerrain(table, from.centre(), to.centre()); !seen.blockers.isEmpty())
        engagement.refusal = {Tr::tr("No line of sight: blocked by %1.").arg(table.titlesOf(seen.blockers)), article};
}

} // namespace fyrd
