#pragma once

#include "model/game/GameSystem.h"
#include "model/game/Referee.h"
#include "model/table/Table.h"

namespace fyrd {

/// How far a routine has got with the replies that it has been given.
struct RoutineRun {
    /// The error says why the routine is not on offer, or can't be run.
    static Result<RoutineRun> begin(const GameSystem &game, const Scenario &table, const GivenOrder &routine);
    /// The error says why \a reply doesn't answer the question.
    Result<RoutineRun> after(const Reply &reply) const;

    std::shared_ptr<const Table> start;
    QList<Reply> replies; ///< The first is the order that began it.
    Scenario table;
    std::optional<Question> question; ///< Empty once it has ended.
    QList<ToldEvent> events; ///< All of them, from its start.
};

// What a counted battle's events say of the table.

UnitSnapshot snapshotOf(const GameSystem &game, const Scenario &table, const Unit &unit);
TokenPlaces tokensOf(const GameSystem &game, const Scenario &table);

} // namespace fyrd
