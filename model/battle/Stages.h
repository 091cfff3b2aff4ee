#pragma once

#include "Journal.h"
#include "model/base/Progress.h"

namespace fyrd {

// Goes back over a battle's journal, with today's engine.

/// The first moment of a refereed battle.
Result<Moment> refereeOf(const GameSystem &game, const Scenario &opening);
/// The moment that \a step left. \a referee is the battle's first moment under today's rules, or why it has none.
Result<Moment> momentOf(const Journal::Step &step, const Systems &systems, const Scenario &opening,
                        const Result<Moment> &referee);

/// A moment between activations, and what was then said.
struct Stage {
    Moment moment;
    qsizetype events = 0; ///< How many of the battle's events had happened.
    int step = 0; ///< The step that led to the moment,
    qsizetype repliesTaken = 0; ///< and how many of its replies did.
    QList<Reply> replies; ///< Those that led on to the next stage. Empty if today's rules don't lead there.
};

/// Every stage of the battle that today's rules can still get to. A search that is stopped finds none.
QList<Stage> stagesOf(const Systems &systems, const Journal &journal, const Progress &progress = {});

/// The journal as it was at the first stage at which so many \a events had happened, or else the last before the end.
Result<Journal> journalAsOf(const Systems &systems, const Journal &journal, qsizetype events,
                            const Progress &progress = {});

} // namespace fyrd
