#pragma once

#include "Events.h"

namespace fyrd::brytenwalda {

/// What the next dice are rolled for.
struct DiceRequest {
    enum class For {
        Check,
        Defence,
        Drowning,
        Initiative,
        Shot,
        Shelter,
        Melee,
        Chieftain,
        Pursuit,
        Arrival,
        Lot,
        Search,
        Task,
        ExtraTurn
    };

    For purpose = For::Check;
    int unit = nobody; ///< The unit that rolls. An initiative roll has only a side.
    int figure = 0; ///< What is added to the die, or else the face that decides it.
    int count = 1;
    bool isReroll = false;
    event::Checked::For occasion = event::Checked::For::Order; ///< Set only for a check.
    Role side = Role::Attacker; ///< Set only for a roll that no unit makes.

    int faces() const { return purpose == For::Chieftain ? 2 : 6; }
};

/// Somebody who follows a battle as it is played, and has no say in it.
class Observer {
public:
    virtual ~Observer() = default;

    /// Called once the armies are deployed.
    virtual void open(const BattleState &state) = 0;
    /// Called before the dice are drawn from the cup.
    virtual void callFor(const DiceRequest & /*dice*/) {}
    virtual void noteDie(int /*face*/) {}
    /// The state already shows what has happened.
    virtual void record(const event::Any &event, const BattleState &state) = 0;
};

} // namespace fyrd::brytenwalda
