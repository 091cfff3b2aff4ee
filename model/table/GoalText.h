#pragma once

#include "TermNames.h"

namespace fyrd {

// A scenario's goals and its ending as sentences, in plain text.

/// "The defender scores 3 points by holding The Ford at the end of turn 6." It leaves out the goal's name.
QString sentenceOf(const TermNames &names, const Goal &goal);
/// "by holding The Ford at the end of turn 6".
QString deedOf(const TermNames &names, const Goal &goal);
/// How the kinds of goal that the scenario uses are judged.
QStringList rulingsOnGoals(const Table &table);
/// What happens after the last turn.
QStringList endingOf(const Scenario &scenario);

} // namespace fyrd
