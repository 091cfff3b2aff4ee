#pragma once

#include "model/engine/ground/Atlas.h"
#include "model/engine/play/CommonField.h"

#include <functional>

namespace fyrd {

/// A GoalPlace, with a test of whether a unit has got there.
struct WatchedPlace : GoalPlace {
    std::function<bool(const Box &)> holds;
};

/// The ways that a unit of the roster would take from the opening of a battle.
struct OpeningWays {
    std::function<Way(int unit, int goal)> toGoal;
    std::function<Way(int unit, int token)> toToken;
};

/// The places that the set-up, or the scenario's own goals, send each side to. The \a field and its \a opening must
/// outlive them.
QList<WatchedPlace> watchedPlacesOf(const CommonField &field, const TermsState &opening, const OpeningWays &ways);

/// "by plundering the minster", to follow "wins". It is empty for a draw.
QString describeWayOfWinning(const CommonField &field, const Ending &ending);

} // namespace fyrd
