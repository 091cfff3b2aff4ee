#include "model/games/Missions.h"

#include "model/base/Files.h"
#include "model/base/Language.h"
#include "model/scenario/Geometry.h"

#include <QDir>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace fyrd {

Scenario Mission::laidOutOn(const BoardSize &board) const
{
    Scenario scenario = pattern;
    const QTransform stretch
        = QTransform::fromScale(board.size.width() / pattern.board.width, board.size.height() / pattern.board.depth);
    scenario.board.width = board.size.width();
    scenario.board.depth = board.size.height();
    for (Terrain &piece : scenario.terrain) {
        piece.centre = stretch.map(piece.centre);
        if (piece.isCourse())
            piece.nodes = stretch.map(piece.nodes);
    }
    for (Zone &zone : scenario.zones)
        zone.outline = stretch.map(zone.outline);
    for (Marker &marker : scenario.markers)
        marker.position = stretch.map(marker.position);

    // Marching takes longer on a larger board, and fighting doesn't.
    constexpr double shareOfMarching = 0.7;
    const double length = std::lerp(1.0, (stretch.m11() + stretch.m22()) / 2, shareOfMarching);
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
        if (pattern && pattern->system == game.id())
            missions << Mission{file.baseName(), *pattern};
    }
    std::ranges::sort(missions, [](const Mission &a, const Mission &b) {
        return a.pattern.title.localeAwareCompare(b.pattern.title) < 0;
    });
    return missions;
}

} // namespace fyrd
