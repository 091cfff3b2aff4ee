#pragma once

#include "model/games/brytenwalda/commanders/Routes.h"

namespace fyrd::brytenwalda {

/// A GoalPlace, with a test of whether a unit has got there.
struct WatchedPlace : GoalPlace {
    std::function<bool(const Formation &)> holds;
};

/// The places that the set-up, or the scenario's own goals, send each side to.
QList<WatchedPlace> watchedPlacesOf(const Battlefield &field, const Routes &routes);

/// "by plundering the minster", to follow "wins". It is empty for a draw.
QString describeWayOfWinning(const Battlefield &field, const Ending &ending);

} // namespace fyrd::brytenwalda
