#pragma once

#include "model/games/brytenwalda/PreparedBattlefield.h"
#include "tests/support/Fixtures.h"

#include <functional>
#include <vector>

namespace fyrd::test {

using namespace brytenwalda;

/// The first seeds of the tables that weights are fitted on, and of those that matches are played on.
inline constexpr quint32 firstTrainingTable = 1'000'000;
inline constexpr quint32 firstMatchTable = 2'000'000;

/// A generated table of any set-up or mission, or with goals of its own. Some have reserves, or uneven sides.
Scenario trialTable(quint32 seed, const GameSystem &played = game());

/// Calls \a work with each number below \a count, on every core.
void inParallel(int count, const std::function<void(int)> &work);

} // namespace fyrd::test
