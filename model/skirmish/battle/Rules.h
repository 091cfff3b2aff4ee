#pragma once

#include "Play.h"
#include "model/table/ReachRules.h"

namespace fyrd::skirmish {

/// A game's dice, and whatever else the engine's skeleton leaves to it. One object serves every battle and thread.
/// Whatever needs dice that can't be worked out throws a Breakdown.
class Rules {
public:
    virtual ~Rules() = default;

    virtual Style style() const = 0;
    /// Fills in what the engine can't tell from a troop.
    virtual void complete(Profile &profile) const = 0;
    /// What the side of \a unit adds to its morale.
    virtual int supportOf(const Battlefield &, const BattleState &, int /*unit*/) const { return 0; }

    // The exact odds. Slow ones give up once \a stop is requested.
    virtual double chanceToObey(const Fighter &unit, Order order) const = 0;
    virtual Prospect prospectOf(const Attack &attack, const std::stop_token &stop) const = 0;
    /// The same attack, as the Odds page would be asked about it.
    virtual Engagement engagementOf(const Attack &attack) const = 0;

    // The same rules under one roll of the dice.
    virtual bool obeys(Play &play, int unit, Order order) const = 0;
    /// The unit stands where it shoots from.
    virtual void playShot(Play &play, const Action &action, const Attack &attack) const = 0;
    /// This includes the move along the \a line, and any going back.
    virtual void playCharge(Play &play, const Action &action, const Attack &attack, const Ray &line) const = 0;
    /// The activation of a shaken unit.
    virtual void recover(Play &play, int unit) const = 0;
    /// Runs whenever the side play.state.toAct is about to activate a unit, and may spend activations.
    virtual void beginGo(Play &) const {}

    // The game's own words.
    virtual QString nameOf(Order order) const;
    /// The rule behind an order or an event; or empty.
    virtual QString articleOn(Order order) const = 0;
    virtual QString articleOnMorale() const = 0;
    /// See PreparedBattle::simplifications().
    virtual QString simplifications() const = 0;
};

} // namespace fyrd::skirmish
