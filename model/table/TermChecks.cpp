#include "TermChecks.h"

#include "Kinds.h"
#include "PlacementRules.h"
#include "SharedChecks.h"
#include "TermText.h"
#include "model/base/Tr.h"
#include "model/game/PlayRules.h"

namespace fyrd {

namespace {

constexpr QLatin1String missingReference("missing-reference");
constexpr QLatin1String impossibleGoal("impossible-goal");
constexpr QLatin1String zoneTooSmall("zone-too-small");
constexpr QLatin1String idleTerm("idle-term");

bool isAfterTheEnd(const Scenario &scenario, int turn)
{
    return scenario.turns > 0 && turn > scenario.turns;
}

/// How many of a side's models are on the table by the end of \a turn, at best. A turn of 0 is the last.
int modelsBy(const Scenario &scenario, Role role, int turn)
{
    int models = 0;
    for (const Unit &unit : scenario.force(role) ? scenario.force(role)->units : QList<Unit>()) {
        const int arrives = unit.arrives ? unit.arrives->turn : 1;
        if (!isAfterTheEnd(scenario, arrives) && (turn == 0 || arrives <= turn))
            models += unit.models;
    }
    return models;
}

/// The part of \a ground that is on the board, and that something could stand on.
Footprint standingGround(const Table &table, const Footprint &ground)
{
    Footprint left = ground.intersected(Footprint(cornersOf(table.scenario.board.rect())));
    for (const Table::Piece &piece : table.pieces) {
        if (piece.type.going == Going::Impassable && piece.ground.bounds().intersects(left.bounds()))
            left = left.subtracted(piece.ground);
    }
    return left;
}

std::optional<QString> obstacleTo(const Table &table, const Goal &goal)
{
    const Scenario &scenario = table.scenario;
    const int models = modelsBy(scenario, goal.role, goal.kind == Goal::Kind::Hold ? goal.turn : 0);
    if (models == 0)
        return Tr::tr("that side has no unit on the table by then");
    switch (goal.kind) {
    case Goal::Kind::Hold:
        if (isAfterTheEnd(scenario, goal.turn))
            return Tr::tr("the battle ends with turn %1").arg(scenario.turns);
        if (standingGround(table, table.placeOf(goal.target)->grown(findById(table.pieces, goal.target) ? 1 : 0))
                .isEmpty())
            return Tr::tr("no unit can stand there");
        break;
    case Goal::Kind::Destroy:
        if (scenario.forceOf(goal.target)->role == goal.role)
            return Tr::tr("that unit is on the same side");
        if (const auto &arrival = scenario.unit(goal.target)->arrives;
            arrival && isAfterTheEnd(scenario, arrival->turn))
            return Tr::tr("that unit never arrives");
        break;
    case Goal::Kind::Exit:
        if (goal.models > models)
            return Tr::tr("that side has only %n model(s)", nullptr, models);
    }
    return std::nullopt;
}

void checkGoal(const Table &table, const Goal &goal, Findings &findings)
{
    if ((goal.kind == Goal::Kind::Hold && !table.placeOf(goal.target))
        || (goal.kind == Goal::Kind::Destroy && !table.scenario.unit(goal.target)))
        findings.add(missingReference, {},
                     Tr::tr("A goal names something that is gone: “%1”").arg(describe(table, goal)));
    else if (const std::optional<QString> obstacle = obstacleTo(table, goal))
        findings.add(impossibleGoal, goal.kind == Goal::Kind::Exit ? QList<ItemId>() : QList{goal.target},
                     Tr::tr("A goal can't be met, since %1: “%2”").arg(*obstacle, describe(table, goal)));
}

void checkEffect(const Table &table, const Effect &effect, Findings &findings)
{
    const Scenario &scenario = table.scenario;
    const auto add = [&](const QString &rule, const QString &message) {
        findings.add(rule, {}, message.arg(describe(table, effect, findings.unit())));
    };
    const QStringList orders = table.game->playRules() ? table.game->playRules()->allOrders() : QStringList();
    const auto isGone = [&](const ItemId &id) { return !scenario.unit(id); };
    const auto isLeftOut = [&](const ItemId &id) { return effect.role && scenario.forceOf(id)->role != effect.role; };

    if ((!effect.in.isEmpty() && !table.placeOf(effect.in)) || std::ranges::any_of(effect.units, isGone))
        add(missingReference, Tr::tr("An effect names something that is gone: “%1”"));
    else if (std::ranges::any_of(effect.forbids, [&](const QString &id) { return !orders.contains(id); }))
        add(missingReference, Tr::tr("An effect forbids an order that this game doesn't have: “%1”"));
    else if (!effect.changesAnything())
        add(idleTerm, Tr::tr("An effect changes nothing: “%1”"));
    else if (isAfterTheEnd(scenario, effect.from) || (effect.until > 0 && effect.until < effect.from))
        add(idleTerm, Tr::tr("An effect has no turn in which to act: “%1”"));
    else if (std::ranges::any_of(effect.units, isLeftOut))
        add(idleTerm, Tr::tr("An effect is for one side, but names a unit of the other: “%1”"));
    else if (effect.carrying && std::ranges::none_of(scenario.markers, [&](const Marker &marker) {
                 const MarkerLook look = kindOf(*table.game, marker).look;
                 return look == MarkerLook::Cross || look == MarkerLook::Figure;
             }))
        add(idleTerm, Tr::tr("An effect needs something to carry, and the table has nothing: “%1”"));
}

/// Units can't fit in \a ground if they cover more than is left of it, or if one is nowhere narrow enough.
bool haveRoom(const Table &table, const Footprint &ground, const QList<Unit> &units)
{
    const auto rides = [&](const Unit &unit) { return troopOf(*table.game, table.scenario, unit).mounted; };
    // Horse may be kept out of ground that foot can use, so they are also tried by themselves.
    for (const bool mounted : {false, true}) {
        double needed = 0;
        double deepest = 0;
        double longest = 0;
        for (const Unit &unit : units) {
            if (mounted && !rides(unit))
                continue;
            const QSizeF size = formationSize(unit, troopOf(*table.game, table.scenario, unit).base);
            needed += size.width() * size.height();
            deepest = std::max(deepest, std::min(size.width(), size.height()));
            longest = std::max({longest, size.width(), size.height()});
        }
        if (needed == 0)
            continue;
        Footprint room = ground.intersected(Footprint(cornersOf(table.scenario.board.rect())));
        for (const Table::Piece &piece : table.pieces) {
            if (piece.ground.bounds().intersects(room.bounds()))
                room = room.subtracted(table.game->placementRules()->forbiddenGround(piece, mounted));
        }
        const QRectF core = room.grown(tolerance - deepest / 2).bounds();
        if (needed > room.area() + tolerance || core.isNull()
            || distance(core.topLeft(), core.bottomRight()) < longest - deepest)
            return false;
    }
    return true;
}

void checkRoom(const Table &table, const QList<ItemId> &zones, const Footprint &ground, const QList<Unit> &units,
               Findings &findings)
{
    if (!haveRoom(table, ground, units))
        findings.add(zoneTooSmall, zones,
                     Tr::tr("There is too little room in %1 for the %n unit(s) that must stand there.", nullptr,
                            int(units.size()))
                         .arg(table.titlesOf(zones)));
}

/// The units that are on the board already have their own checks.
void checkSetupZones(const Table &table, const Force &force, Findings &findings)
{
    QList<Unit> units = force.units;
    units.removeIf([](const Unit &unit) { return unit.position || unit.arrives; });
    Footprint ground;
    for (const SetupZone &zone : units.isEmpty() ? QList<SetupZone>() : table.setupZones) {
        if (zone.role == force.role)
            ground = ground.united(Footprint(cornersOf(zone.rect)));
    }
    if (!ground.isEmpty() && !haveRoom(table, ground, units))
        findings.add(zoneTooSmall, idsOf(units),
                     nameOf(force.role) + ": "
                         + Tr::tr("The deployment zone has too little room for the %n unit(s) still to deploy. In a "
                                  "battle, those that don't fit take the nearest legal place.",
                                  nullptr, int(units.size())));
}

void checkDeploymentZones(const Table &table, const Force &force, Findings &findings)
{
    QList<Zone> zones = table.scenario.zones;
    zones.removeIf([&](const Zone &zone) { return zone.deploys != force.role; });
    if (zones.isEmpty())
        return;
    const Footprint ground = table.ownZonesOf(force.role);
    QList<Unit> units = force.units;
    units.removeIf([](const Unit &unit) { return unit.arrives.has_value(); });
    checkRoom(table, idsOf(zones), ground, units, findings);

    const Footprint lenient = ground.grown(tolerance);
    for (const Table::Body &body : table.bodies) {
        if (body.role == force.role && !body.ground.subtracted(lenient).isEmpty())
            findings.add(outsideZone, {body.id},
                         Tr::tr("%1 is outside its zone; it must be wholly in %2.")
                             .arg(body.title(), table.titlesOf(idsOf(zones))));
    }
}

void checkEntry(const Table &table, const Table::Entry &entry, Findings &findings)
{
    const Table::Region *region = findById(table.regions, entry.arrival.zone);
    if (!region && !entry.arrival.zone.isEmpty())
        findings.add(missingReference, entry.units,
                     Tr::tr("Reserves have lost their zone: “%1”").arg(describe(table, entry)));
    else if (isAfterTheEnd(table.scenario, entry.arrival.turn))
        findings.add(idleTerm, entry.units,
                     Tr::tr("Reserves come after the last turn: “%1”").arg(describe(table, entry)));
    QList<Unit> units = table.scenario.force(entry.role)->units;
    units.removeIf([&](const Unit &unit) { return unit.arrives != entry.arrival; });
    if (region)
        return checkRoom(table, {region->id}, region->ground, units, findings);
    const Footprint strip(cornersOf(table.scenario.board.strip(entry.arrival.edge, Arrival::edgeDepth)));
    // Reserves can wait for one another to move off, so each needs only room for itself.
    const auto canNeverCome = [&](const Unit &unit) { return !haveRoom(table, strip, {unit}); };
    if (entry.arrival.zone.isEmpty() && std::ranges::any_of(units.mid(0, Scenario::maxTerms), canNeverCome))
        findings.add(
            zoneTooSmall, entry.units,
            Tr::tr("Reserves have no room at their edge, and would never come: “%1”").arg(describe(table, entry)));
}

} // namespace

QList<CheckRule> termRules(const QString &article)
{
    return {{outsideZone, Tr::tr("Units wholly in their zones"), article},
            {zoneTooSmall, Tr::tr("Zones with room for their units"), article},
            {missingReference, Tr::tr("Terms that name only what exists"), article},
            {impossibleGoal, Tr::tr("Goals that can be met"), article},
            {idleTerm, Tr::tr("Effects and reserves that come into play"), article, Severity::Warning}};
}

void checkTerms(const Table &table, Findings &findings)
{
    for (const Table::Region &region : table.regions)
        checkOnBoard(table, region.id, region.title, region.outline.boundingRect(), findings);
    for (const Force &force : table.scenario.forces) {
        checkSetupZones(table, force, findings);
        checkDeploymentZones(table, force, findings);
    }
    // Only a file made to be awkward has more sorts of arrival than this, and each costs a pass over the whole table.
    for (const Table::Entry &entry : table.entries.mid(0, Scenario::maxTerms))
        checkEntry(table, entry, findings);
    for (const Goal &goal : table.scenario.goals)
        checkGoal(table, goal, findings);
    for (const Effect &effect : table.scenario.effects)
        checkEffect(table, effect, findings);
}

} // namespace fyrd
