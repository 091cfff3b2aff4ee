#pragma once

#include "Action.h"
#include "Events.h"
#include "model/engine/play/CommonPlay.h"

namespace fyrd::skirmish {

/// The default is the fixed commanders' answer.
class Commander : public CommonCommander<Battlefield, Action> {
public:
    using CommonCommander::CommonCommander;

    /// Whether a unit that may give way to a charge tries to.
    virtual bool evades(const BattleState &, int /*unit*/, int /*charger*/) { return false; }
};

/// The steps of which a game's rules make up an attack and its aftermath.
struct Play : CommonPlay<Commander, Observer> {
    using CommonPlay::CommonPlay;

    Position position() const { return field.positionOf(state); }

    /// The sum of so many six-sided dice. \a call gives a Call.
    template<typename Words>
    int roll(int unit, int count, const Words &call, Role side = Role::Attacker)
    {
        if (observer)
            observer->callFor({.unit = unit, .side = side, .dice = count, .call = std::cref(call)});
        int sum = 0;
        for (int die = 0; die < count; ++die)
            sum += rollDie(6);
        return sum;
    }
    /// One of the \a results, held to the \a most. Nobody is asked about a result that is certain.
    template<typename Words>
    int draw(int unit, const Distribution &results, int most, const Words &call)
    {
        if (results.min() >= std::min(most, results.max()))
            return std::min(most, results.min());
        if (observer)
            observer->callFor(
                {.unit = unit, .side = state.toAct, .results = &results, .most = most, .call = std::cref(call)});
        return std::min(most, dice.draw(results));
    }

    void move(int unit, QPointF to, MoveKind how, int target = nobody);
    void wound(int unit, int wounds, event::Lost::To cause, int striker = nobody);
    void rout(int unit, int striker = nobody) { wound(unit, state.units[unit].wounds, event::Lost::To::Rout, striker); }
    void shake(int unit);
    /// Takes \a unit half a move straight away from a \a danger. Returns whether the retreat was blocked.
    bool retreat(int unit, QPointF danger, int striker = nobody);
    /// Brings a charger back along its line, which began at \a start.
    void goBack(int unit, QPointF start);
};

} // namespace fyrd::skirmish
