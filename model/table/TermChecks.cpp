#include "TermChecks.h"

#include "GoalChecks.h"
#include "Kinds.h"
#include "Names.h"
#include "PackingList.h"
#include "PlacementRules.h"
#include "SharedChecks.h"
#include "StatChanges.h"
#include "TermNames.h"
#include "TermText.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"
#include "model/game/PlayRules.h"

namespace fyrd {

namespace {

constexpr QLatin1String zoneTooSmall("zone-too-small");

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
    else if (effect.movement == 0 && effect.sight == 0 && effect.forbids.isEmpty()
             && statChangesOf(effect, 1).isEmpty())
        add(idleTerm, Tr::tr("An effect changes nothing: “%1”"));
    else if (isAfterTheEnd(scenario, effect.from) || (effect.until > 0 && effect.until < effect.from))
        add(idleTerm, Tr::tr("An effect has no turn in which to act: “%1”"));
    else if (std::ranges::any_of(effect.units, isLeftOut))
        add(idleTerm, Tr::tr("An effect is for one side, but names a unit of the other: “%1”"));
    else if (effect.carrying && std::ranges::none_of(scenario.markers, &Marker::isToken))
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
    else if (!entry.arrival.after.isEmpty() && !findById(table.scenario.goals, entry.arrival.after))
        findings.add(missingReference, entry.units,
                     Tr::tr("Reserves wait for a goal that is gone: “%1”").arg(describe(table, entry)));
    else if (isAfterTheEnd(table.scenario, entry.arrival.turn))
        findings.add(idleTerm, entry.units,
                     Tr::tr("Reserves come after the last turn: “%1”").arg(describe(table, entry)));
    QList<Unit> units = table.scenario.force(entry.role)->units;
    units.removeIf([&](const Unit &unit) { return unit.arrives != entry.arrival; });
    if (region)
        return checkRoom(table, {region->id}, region->ground, units, findings);
    // Reserves can wait for one another to move off, so each needs only room for itself.
    const auto canNeverCome = [&](const Unit &unit) {
        return std::ranges::none_of(entry.arrival.edges, [&](Edge edge) {
            return haveRoom(
                table,
                Footprint(cornersOf(table.scenario.board.strip(edge, table.game->catalogue().termLengths().edgeDepth))),
                {unit});
        });
    };
    if (entry.arrival.zone.isEmpty() && std::ranges::any_of(units.mid(0, Scenario::maxTerms), canNeverCome))
        findings.add(
            zoneTooSmall, entry.units,
            Tr::tr("Reserves have no room at their edge, and would never come: “%1”").arg(describe(table, entry)));
}

void checkTokens(const Table &table, Findings &findings)
{
    const Scenario &scenario = table.scenario;
    const QSet<ItemId> named = scenario.referredIds();
    const bool isAnyWanted = std::ranges::any_of(scenario.effects, &Effect::carrying)
                             || std::ranges::any_of(scenario.goals, [](const Goal &goal) {
                                    return goal.kind == Goal::Kind::Carry && goal.tokens.isEmpty();
                                });
    QSet<ItemId> carriers;
    QList<ItemId> unwanted;
    for (const Marker &token : scenario.markers) {
        if (!table.isPlainToken(token))
            continue;
        const auto add = [&](const QString &rule, const QString &message) {
            findings.add(rule, {token.id}, message.arg(titleOf(*table.game, token)));
        };
        if (!token.carriedBy.isEmpty() && !scenario.unit(token.carriedBy))
            add(missingReference, Tr::tr("%1 starts with a unit that is gone."));
        else if (!token.carriedBy.isEmpty() && carriers.contains(token.carriedBy))
            add(idleTerm, Tr::tr("%1 starts on the ground, since its unit carries another token."));
        else if (!isAnyWanted && !named.contains(token.id))
            unwanted << token.id;
        carriers << token.carriedBy;
    }
    if (!unwanted.isEmpty())
        findings.add(idleTerm, unwanted,
                     Tr::tr("No goal or effect uses %1, so nobody has a reason to take any.")
                         .arg(TermNames(table).tokens(unwanted)));
}

void checkCommands(const Force &force, Findings &findings)
{
    for (const Unit &unit : force.units) {
        if (!unit.command.isEmpty() && !findById(force.commands, unit.command))
            findings.add(
                missingReference, {unit.id},
                Tr::tr("A unit is in the command “%1”, which its side doesn't have.").arg(abridged(unit.command, 80)));
    }
    for (int index = 0; index < force.commands.size(); ++index) {
        if (force.unitsOf(index).isEmpty())
            findings.add(idleTerm, {},
                         Tr::tr("The command “%1” has no units.").arg(abridged(force.commands[index].title(), 80)));
    }
}

} // namespace

QList<CheckRule> termRules(const QString &article)
{
    return {{outsideZone, Tr::tr("Units wholly in their zones"), article},
            {zoneTooSmall, Tr::tr("Zones with room for their units"), article},
            {missingReference, Tr::tr("Terms that name only what exists"), article},
            {impossibleGoal, Tr::tr("Goals that can be met"), article},
            {idleTerm, Tr::tr("Terms that come into play"), article, Severity::Warning},
            {beyondCupboard, Tr::tr("No more than the club owns"), article, Severity::Warning}};
}

void checkTerms(const Table &table, Findings &findings)
{
    for (const Table::Region &region : table.regions)
        checkOnBoard(table, region.id, region.title, region.outline.boundingRect(), findings);
    for (const Force &force : table.scenario.forces) {
        checkSetupZones(table, force, findings);
        checkDeploymentZones(table, force, findings);
        checkCommands(force, findings);
    }
    // Only a file made to be awkward has more sorts of arrival than this, and each costs a pass over the whole table.
    for (const Table::Entry &entry : table.entries.mid(0, Scenario::maxTerms))
        checkEntry(table, entry, findings);
    checkGoals(table, findings);
    checkTokens(table, findings);
    checkCupboard(table, findings);
    for (const Effect &effect : table.scenario.effects)
        checkEffect(table, effect, findings);
}

} // namespace fyrd
