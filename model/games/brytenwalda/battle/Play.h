#pragma once

#include "Battlefield.h"
#include "Commander.h"
#include "Observer.h"
#include "model/engine/play/CommonPlay.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"

namespace fyrd::brytenwalda {

/// The steps that every phase of Brytenwalda shares.
struct Play : CommonPlay<Commander, Observer> {
    using CommonPlay::CommonPlay;

    Position position() const { return field.positionOf(state); }

    /// Calls \a take with the face of each die.
    template<typename Take>
    void rollEach(const DiceRequest &wanted, Take take)
    {
        if (observer)
            observer->callFor(wanted);
        for (int die = 0; die < wanted.count; ++die)
            take(rollDie(wanted.faces()));
    }
    /// The sum of the dice.
    int roll(const DiceRequest &wanted)
    {
        int sum = 0;
        rollEach(wanted, [&sum](int face) { sum += face; });
        return sum;
    }
    /// Uses every re-roll that the unit has. A check that needn't be taken is passed.
    bool takeCheck(int unit, std::optional<QualityCheck> check, event::Checked::For occasion);
    void takeDefenceChecks(int unit, int checks, int defence);
    void removeModels(int unit, int count, event::Lost::To cause, int defence = 0);

    void spendActivation(int unit);
    /// Puts the unit where \a move ends, and has it wade any river on the way. It may drown to the last man.
    void carryOut(int unit, const Move &move, MoveKind how, int target = nobody);
    /// The unit turns to flee from \a enemy, unless it is fleeing already, but does not yet move.
    void takeFlight(int unit, QPointF enemy);
    /// Moves a fleeing unit.
    void run(int unit, double length = never);
};

} // namespace fyrd::brytenwalda
