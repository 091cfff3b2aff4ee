#include "model/games/Missions.h"

#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/game/TroopRules.h"
#include "model/scenario/Geometry.h"
#include "model/table/Kinds.h"
#include "model/table/ReachRules.h"

#include <QDir>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace fyrd {

namespace {

/// How far the middling troop of a game goes in a turn, in centimetres.
double paceOf(const GameSystem &game)
{
    QList<double> paces;
    for (const Troop &troop : game.troopRules()->troops()) {
        double pace = 1;
        for (const Reach &reach : game.reachRules()->reaches({{.troop = troop.id}, Role::Attacker, troop}))
            pace = reach.kind == Reach::Kind::Move || reach.kind == Reach::Kind::Charge ? std::max(pace, reach.range)
                                                                                        : pace;
        paces << pace;
    }
    std::ranges::sort(paces);
    return paces.value(paces.size() / 2, 1);
}

/// Gives a mission that was written for the \a home game to another. Its lengths grow with the troops' pace, so that it
/// takes as many turns. Empty if the \a game lacks the terrain for it.
std::optional<Scenario> lentTo(const GameSystem &game, const GameSystem &home, const Mission &mission)
{
    const Scenario &pattern = mission.pattern;
    const double scale = paceOf(game) / paceOf(home);
    Scenario lent = mission.stretchedTo(pattern.board.rect().size() * scale);
    const Catalogue &catalogue = game.catalogue();
    lent.system = game.id();
    lent.setup = catalogue.setups.first().id;
    lent.board.unit = catalogue.unit;
    // Effects name the home game's stats and orders.
    lent.effects.clear();
    for (Marker &marker : lent.markers)
        marker.pace = byTape(marker.pace * scale, catalogue.unit);
    for (Terrain &piece : lent.terrain) {
        const TerrainKind was = kindOf(home, pattern, piece);
        const auto likenessOf = [&](const TerrainKind &kind) {
            return std::tuple(kind.going == was.going && (kind.shape == Shape::Course) == piece.isCourse(),
                              kind.blocksSight == was.blocksSight, kind.look == was.look,
                              kind.look != TerrainLook::Shallows, kind.shape == was.shape);
        };
        const auto like = std::ranges::max_element(catalogue.terrain, {}, likenessOf);
        if (like == catalogue.terrain.end() || like->going != was.going)
            return std::nullopt;
        piece.kind = like->id;
        for (Crossing &crossing : piece.crossings)
            crossing.width *= scale;
    }
    const Troop &troop = game.troopRules()->troops().first();
    const auto leader = std::ranges::find(catalogue.heroes, true, &HeroKind::leads);
    for (Force &force : lent.forces) {
        force.faction = catalogue.factions.first().id;
        for (Unit &unit : force.units) {
            const bool leads = &unit == &force.units.first() && leader != catalogue.heroes.end();
            unit.troop = troop.id;
            unit.models = game.troopRules()->unitSizes(troop).first();
            unit.heroes = leads ? QList{Hero{leader->id}} : QList<Hero>();
        }
    }
    return lent;
}

} // namespace

Scenario Mission::stretchedTo(QSizeF size) const
{
    Scenario scenario = pattern;
    const QTransform stretch
        = QTransform::fromScale(size.width() / pattern.board.width, size.height() / pattern.board.depth);
    scenario.board.width = size.width();
    scenario.board.depth = size.height();
    for (Terrain &piece : scenario.terrain) {
        piece.centre = stretch.map(piece.centre);
        if (piece.isCourse())
            piece.nodes = stretch.map(piece.nodes);
    }
    for (Zone &zone : scenario.zones)
        zone.outline = stretch.map(zone.outline);
    for (Marker &marker : scenario.markers)
        marker.position = stretch.map(marker.position);

    return scenario;
}

Scenario Mission::laidOutOn(const BoardSize &board) const
{
    Scenario scenario = stretchedTo(board.size);
    // Marching takes longer on a larger board, and fighting doesn't.
    constexpr double shareOfMarching = 0.7;
    const double length
        = std::lerp(1.0, (board.size.width() / pattern.board.width + board.size.height() / pattern.board.depth) / 2,
                    shareOfMarching);
    const auto lengthen = [length](int &turn) {
        turn
            = turn <= 1 || turn == Scenario::maxTurns ? turn : std::clamp(qRound(turn * length), 1, Scenario::maxTurns);
    };
    lengthen(scenario.turns);
    for (Goal &goal : scenario.goals) {
        lengthen(goal.turn);
        lengthen(goal.until);
    }

    constexpr int roundSum = 10;
    const int richest = std::ranges::max(pattern.forces, {}, &Force::budget).budget;
    for (Force &force : scenario.forces) {
        force.budget = force.budget == richest
                           ? board.budget
                           : roundSum * qRound(double(force.budget) * board.budget / richest / roundSum);
        for (Unit &unit : force.units) {
            if (unit.arrives)
                lengthen(unit.arrives->turn);
        }
    }
    return scenario;
}

QList<Mission> missionsOf(const Systems &systems, const GameSystem &game)
{
    QList<Mission> missions;
    for (const QFileInfo &file : QDir(":/missions").entryInfoList()) {
        const Result<Scenario> pattern = systems.readScenario(translatedData(readFile(file.filePath()).value()));
        if (!pattern)
            continue;
        const Mission mission{file.baseName(), *pattern};
        if (pattern->system == game.id())
            missions << mission;
        else if (const auto lent = game.generator() && !game.troopRules()->troops().isEmpty()
                                       ? lentTo(game, systems.gameOf(*pattern), mission)
                                       : std::nullopt)
            missions << Mission{mission.id, *lent};
    }
    std::ranges::sort(missions, [](const Mission &a, const Mission &b) {
        return a.pattern.title.localeAwareCompare(b.pattern.title) < 0;
    });
    return missions;
}

} // namespace fyrd
