#pragma once

#include "model/game/PlayRules.h"
#include "model/game/Referee.h"

namespace fyrd {

class Umpire;

/// Something that Fyrd does on the table of a counted battle when it is asked to: a move of the hidden side, or a duel.
struct Routine {
    QString id;
    QString name;
    QString article;
    bool needsEnemy = false; ///< Such a routine has the id of the procedure that gives its odds.
};

/// The parts of a game that Fyrd runs while the players move their own units, with no referee.
class RoutineRules {
public:
    virtual ~RoutineRules() = default;

    /// Readies a battle's table, before the units that have no place are lined up.
    virtual void prepare(Scenario &) const {}
    /// The routines of the whole table, the one that is due first. If there are any, they take the place of Next Turn.
    virtual QList<Routine> routines(const Scenario &) const { return {}; }
    virtual QList<Routine> routinesOf(const Scenario &, const Unit &) const { return {}; }
    /// The states that the players can mark on a unit, and that the routines heed.
    virtual QList<Condition> conditions(const Troop &) const { return {}; }
    /// Adds to the score and the remarks.
    virtual void describe(const Scenario &, BattleStanding &) const {}
    /// Runs a routine that is on offer. It is run again from its start for each reply, so it must depend on nothing but
    /// the umpire.
    virtual Result<> run(const GivenOrder &routine, Umpire &umpire) const = 0;
};

} // namespace fyrd
