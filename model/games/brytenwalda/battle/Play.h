#pragma once

#include "Battlefield.h"
#include "Commander.h"
#include "Observer.h"
#include "model/dice/DiceCup.h"
#include "model/games/brytenwalda/rules/QualityChecks.h"

namespace fyrd::brytenwalda {

/// A battle in the playing: its state, who decides, where the dice come from, and the steps that every phase shares.
struct Play {
    const Battlefield &field;
    BattleState &state;
    DiceCup &dice;
    ByRole<Commander *> commanders;
    Observer *observer = nullptr; ///< Null if nobody is looking on.
    BattleState::Few<int> justSpent; ///< The units whose activation has ended since the tokens were last looked at.

    Position position() const { return field.positionOf(state); }
    Commander &commanderOf(int unit) const { return *commanders[state.units[unit].side]; }

    /// Calls \a take with the face of each die.
    template<typename Take>
    void rollEach(const DiceRequest &wanted, Take take)
    {
        if (observer)
            observer->callFor(wanted);
        for (int die = 0; die < wanted.count; ++die) {
            const int face = dice.roll(wanted.faces());
            if (observer)
                observer->noteDie(face);
            take(face);
        }
    }
    /// The sum of the dice.
    int roll(const DiceRequest &wanted)
    {
        int sum = 0;
        rollEach(wanted, [&sum](int face) { sum += face; });
        return sum;
    }
    /// Call this once the state shows what has happened.
    template<typename Event>
    void tell(const Event &event) const
    {
        if (observer)
            observer->record(event, state);
    }

    /// Uses every re-roll that the unit has. A check that needn't be taken is passed.
    bool takeCheck(int unit, std::optional<QualityCheck> check, event::Checked::For occasion);
    void takeDefenceChecks(int unit, int checks, int defence);
    void removeModels(int unit, int count, event::Lost::To cause, int defence = 0);

    /// Brings the scenario's effects on \a unit up to date. Whatever moves it, or changes what it carries, calls this.
    void readEffects(int unit);

    void spendActivation(int unit);
    /// Puts the unit where \a move ends, and has it wade any river on the way. It may drown to the last man.
    void carryOut(int unit, const Move &move, MoveKind how, int target = nobody);
    /// The unit turns to flee from \a enemy, unless it is fleeing already, but does not yet move.
    void takeFlight(int unit, QPointF enemy);
    /// Moves a fleeing unit.
    void run(int unit, double length = never);

    void dropToken(int unit, event::Achieved::Deed how = event::Achieved::Deed::Dropped);
};

} // namespace fyrd::brytenwalda
