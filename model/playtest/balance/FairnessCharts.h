#pragma once

#include "model/odds/Chart.h"
#include "model/playtest/Playtest.h"
#include "model/table/Pairings.h"

namespace fyrd {

/// The share of the battles that end on each turn, stacked by who won and how.
Chart endingsChart(const Playtest &test);
/// How often each of the scenario's own goals is met.
Chart goalsChart(const Playtest &test);
/// How often the battle ends with each lead in points.
Chart scoresChart(const Playtest &test);
/// The attacker's chance turn by turn, in the battles that each side wins.
Chart chancesChart(const Playtest &test);
/// Charts the exact odds of each unit of one side against each of the other, leaving out units that can't act in that
/// way. \a side and \a kind are indices into the lists of \a pairings.
Chart pairingChart(const Table &table, const Pairings &pairings, qsizetype side, qsizetype kind);

} // namespace fyrd
