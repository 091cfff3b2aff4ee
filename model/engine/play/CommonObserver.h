#pragma once

#include "Events.h"

namespace fyrd {

/// A die that a scenario's terms call for.
struct TermsRoll {
    enum class For { Arrival, Lot, Search, Task, ExtraTurn };

    For purpose = For::Arrival;
    int unit = nobody;
    int needed = 0; ///< The least face that succeeds.
};

/// Somebody who follows a battle as it is played, and has no say in it. A \a Roll says what the game's own dice are
/// rolled for.
template<typename StateType, typename EventType, typename RollType>
class CommonObserver {
public:
    using State = StateType;
    using Event = EventType;
    using Roll = RollType;

    virtual ~CommonObserver() = default;

    /// Called once the armies are deployed.
    virtual void open(const State &state) = 0;
    // These two are called before the dice are drawn from the cup.
    virtual void callFor(const Roll &) {}
    virtual void callForTerms(const TermsRoll &) {}
    virtual void noteDie(int /*face*/) {}
    /// The state already shows what has happened.
    virtual void record(const Event &event, const State &state) = 0;
};

} // namespace fyrd
