#include "OpenTableGame.h"

#include "Overlaps.h"
#include "model/scenario/Geometry.h"
#include "model/support/Abridged.h"
#include "model/support/Tr.h"

namespace fyrd {

namespace {

template<typename Complain>
void checkGround(const Table &table, LengthUnit unit, const Complain &complain)
{
    const auto checkOnBoard = [&](const ItemId &id, const QString &title, const QRectF &bounds) {
        if (const double over = overhang(bounds, table.scenario.board.rect()); over > tolerance)
            complain(
                "off-board", {id},
                Tr::tr("%1 is %2 over the edge; it must be wholly on the board.").arg(title, formatLength(over, unit)));
    };
    for (const Table::Piece &piece : table.pieces) {
        if (!piece.isCourse())
            checkOnBoard(piece.id, piece.title(), piece.ground.bounds());
    }
    for (const Marker &marker : table.scenario.markers)
        checkOnBoard(marker.id, table.game->titleOf(marker), {marker.position, marker.position});
    for (const Table::Body &body : table.bodies) {
        checkOnBoard(body.id, body.title(), body.ground.bounds());
        const auto barred = std::ranges::find_if(table.pieces, [&](const Table::Piece &piece) {
            return piece.type.going == Going::Impassable && piece.ground.overlaps(body.ground);
        });
        if (barred != table.pieces.end())
            complain("unit-in-terrain", {body.id, barred->id},
                     Tr::tr("%1 stands in %2, which is impassable.").arg(body.title(), barred->title()));
    }
    forEachOverlap(
        table.bodies, [](const auto &, const auto &) { return false; },
        [&](const Table::Body &first, const Table::Body &second) {
            complain("unit-overlap", {first.id, second.id},
                     Tr::tr("%1 and %2 overlap.").arg(first.title(), second.title()));
        });
}

} // namespace

QList<CheckRule> OpenTableGame::checkRules() const
{
    return QList<CheckRule>{{"off-board", Tr::tr("Everything wholly on the board"), "basics"},
                            {"unit-overlap", Tr::tr("No overlapping units"), "basics"},
                            {"unit-in-terrain", Tr::tr("No unit in terrain that it can't enter"), "basics"},
                            {"unknown-troop", Tr::tr("Only known troops"), "basics"},
                            {"budget", Tr::tr("The budget"), "basics"}}
           + listRules();
}

QList<Finding> OpenTableGame::check(const Table &table, LengthUnit unit) const
{
    const QList<CheckRule> rules = checkRules();
    QList<Finding> findings;
    std::optional<Role> side;
    const Complain complain = [&](const QString &id, const QList<ItemId> &items, const QString &message) {
        const CheckRule &rule = *findById(rules, id);
        findings << Finding{id,           rule.severity, items, side ? nameOf(*side) + ": " + message : message,
                            rule.article, side};
    };
    checkGround(table, unit, complain);
    for (const Force &force : table.scenario.forces) {
        if (force.units.isEmpty())
            continue;
        side = force.role;
        checkSpending(table.scenario, force, complain);
        checkForce(table.scenario, force, complain);
    }
    return findings;
}

void OpenTableGame::checkSpending(const Scenario &scenario, const Force &force, const Complain &complain) const
{
    for (const Unit &unit : force.units) {
        if (!findTroop(scenario, unit.troop))
            complain("unknown-troop", {unit.id}, Tr::tr("no list has the troop “%1”.").arg(abridged(unit.troop, 80)));
    }
    if (const int cost = costOf(scenario, force); cost > force.budget)
        complain("budget", {}, Tr::tr("the force costs %1; its budget is %2.").arg(cost).arg(force.budget));
}

Sight OpenTableGame::sight(const Table &table, QPointF from, QPointF to) const
{
    Sight seen{{from, to}, {}, "shooting"};
    for (const Table::Piece &piece : table.pieces) {
        if (piece.type.blocksSight && !piece.ground.contains(from) && !piece.ground.contains(to)
            && piece.ground.isCrossedBy(seen.line))
            seen.blockers << piece.id;
    }
    return seen;
}

void OpenTableGame::checkReachAndSight(Engagement &engagement, const Table &table, const Table::Body &from,
                                       const Table::Body &to, const Reach &reach, const QString &article,
                                       LengthUnit unit) const
{
    const double gap = from.ground.gapTo(to.ground).length();
    engagement.outOfReach = gap > reach.range + tolerance;
    if (engagement.outOfReach)
        engagement.refusal = {Tr::tr("Too far: %1 away, and it reaches %2.")
                                  .arg(formatLength(gap, unit, 1), formatLength(reach.range, unit, 1)),
                              article};
    else if (const Sight seen = sight(table, from.centre(), to.centre()); !seen.blockers.isEmpty())
        engagement.refusal = {Tr::tr("No line of sight: blocked by %1.").arg(table.titlesOf(seen.blockers)), article};
}

} // namespace fyrd
