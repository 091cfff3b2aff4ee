#include "SharedChecks.h"

#include "Costs.h"
#include "Kinds.h"
#include "Names.h"
#include "Overlaps.h"
#include "PlacementRules.h"
#include "TermChecks.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/scenario/Tangles.h"

#include <QSet>

namespace fyrd {

namespace {

constexpr QLatin1String offBoard("off-board");
constexpr QLatin1String tangledOutline("tangled-outline");
constexpr QLatin1String unitOverlap("unit-overlap");
constexpr QLatin1String unitInTerrain("unit-in-terrain");
constexpr QLatin1String unknownTroop("unknown-troop");
constexpr QLatin1String overBudget("budget");

} // namespace

QList<CheckRule> sharedRules(const SharedArticles &articles)
{
    return QList<CheckRule>{
               {offBoard, Tr::tr("Everything wholly on the board"), articles.placement},
               {tangledOutline, Tr::tr("Outlines that can be followed"), articles.placement, Severity::Warning},
               {unitOverlap, Tr::tr("No overlapping units"), articles.placement},
               {unitInTerrain, Tr::tr("No unit in terrain that it can't enter"), articles.terrain},
               {unknownTroop, Tr::tr("Only known troops"), articles.troops},
               {overBudget, Tr::tr("The budget"), articles.budget}}
           + termRules(articles.terms);
}

void checkOnBoard(const Table &table, const ItemId &id, const QString &title, const QRectF &bounds, Findings &findings)
{
    if (const double over = overhang(bounds, table.scenario.board.rect()); over > tolerance)
        findings.add(offBoard, {id},
                     Tr::tr("%1 reaches %2 past the board's edge; it must be wholly on the board.")
                         .arg(title, findings.length(over)));
}

void checkMarkersOnBoard(const Table &table, Findings &findings)
{
    for (const Marker &marker : table.scenario.markers)
        checkOnBoard(table, marker.id, titleOf(*table.game, marker), {marker.position, marker.position}, findings);
}

void checkOutlines(const Table &table, Findings &findings)
{
    const auto check = [&](const ItemId &id, const Footprint &ground) {
        if (ground.isHullOfTangle())
            findings.add(
                tangledOutline, {id},
                Tr::tr("The outline of %1 is too tangled to follow, so all the ground within it counts. It may cross "
                       "itself %2 times, and be %3 times as long as the way round it.")
                    .arg(table.titleOf(id), QString::number(mostSelfCrossings), QString::number(maxPerimeterRatio)));
    };
    for (const Table::Piece &piece : table.pieces)
        check(piece.id, piece.ground);
    for (const Table::Region &region : table.regions)
        check(region.id, region.ground);
}

void checkUnitOverlaps(const Table &table, Findings &findings)
{
    forEachOverlap(
        table.bodies, [](const Table::Body &, const Table::Body &) { return false; },
        [&](const Table::Body &a, const Table::Body &b) {
            findings.add(unitOverlap, {a.id, b.id},
                         Tr::tr("%1 and %2 overlap by %3; units may only touch.")
                             .arg(a.title(), b.title(), findings.size(a.ground.intersected(b.ground).bounds().size())));
        });
}

void checkUnitsInTerrain(const Table &table, Findings &findings)
{
    // A heap of thousands would make millions of pairs, so after the first hundred a unit is reported only once.
    constexpr int reportedInFull = 100;
    int reported = 0;
    QSet<ItemId> stuck;
    for (const Table::Piece &piece : table.pieces) {
        std::array<std::optional<Footprint>, 2> forbidden; // Foot's and horse's, worked out only if needed.
        for (const Table::Body &body : table.bodies) {
            if (!body.ground.bounds().intersects(piece.ground.bounds())
                || (reported >= reportedInFull && stuck.contains(body.id)))
                continue;
            std::optional<Footprint> &ground = forbidden[body.type.mounted ? 1 : 0];
            if (!ground)
                ground = table.game->placementRules()->forbiddenGround(piece, body.type.mounted);
            if (!ground->overlaps(body.ground))
                continue;
            ++reported;
            stuck.insert(body.id);
            const QString message = piece.type.going == Going::Water ? Tr::tr("%1 stands in %2, away from a crossing.")
                                    : piece.type.going == Going::Difficult
                                        ? Tr::tr("%1 stands in %2, but cavalry can't enter difficult terrain.")
                                        : Tr::tr("%1 stands in %2, which is impassable.");
            findings.add(unitInTerrain, {body.id, piece.id}, message.arg(body.title(), piece.title()),
                         piece.type.article);
        }
    }
}

void checkTroopIsKnown(const Table &table, const Unit &unit, Findings &findings)
{
    if (!findTroop(*table.game, table.scenario, unit.troop))
        findings.add(unknownTroop, {unit.id},
                     Tr::tr("The troop “%1” is in no list; the unit is kept, as infantry that costs nothing.")
                         .arg(abridged(unit.troop, 80)));
}

void checkBudget(const Table &table, const Force &force, Findings &findings)
{
    if (const int cost = costOf(*table.game, table.scenario, force); cost > force.budget)
        findings.add(overBudget, {},
                     Tr::tr("%1: the warband costs %2 %3; its budget is %4.")
                         .arg(nameOf(force.role), QString::number(cost), table.game->catalogue().currency,
                              QString::number(force.budget)));
}

QString describeErrors(const QList<Finding> &findings)
{
    const auto errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity));
    return errors == 0 ? QString()
                       : Tr::tr("This scenario has %n error(s), such as: %1", nullptr, errors)
                             .arg(abridged(findings.first().message.simplified(), 200));
}

QList<Finding> checkTable(const Table &table, LengthUnit unit)
{
    if (table.scenario.battle)
        return {};
    const PlacementRules &rules = *table.game->placementRules();
    Findings ofTerms(rules.checkRules(), unit);
    checkTerms(table, ofTerms);
    QList<Finding> findings = rules.check(table, unit) + ofTerms.all();
    for (Finding &finding : findings) {
        if (table.scenario.waived.contains(finding.rule))
            finding.severity = Severity::Waived;
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace fyrd
