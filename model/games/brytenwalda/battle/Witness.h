#pragma once

#include "Events.h"

namespace fyrd::brytenwalda {

/// Somebody who follows a battle as it is played, and has no say in it.
class Witness {
public:
    virtual ~Witness() = default;

    /// The armies are deployed.
    virtual void open(const BattleState &state) = 0;
    virtual void noteDie(int /*face*/) {}
    /// The state already shows what has happened.
    virtual void record(const event::Any &event, const BattleState &state) = 0;
};

} // namespace fyrd::brytenwalda
