#pragma once

#include "CommonCommander.h"
#include "CommonObserver.h"
#include "model/dice/DiceCup.h"

namespace fyrd {

/// A battle in the playing: its state, who decides, where the dice come from, and the steps that every game shares.
template<typename CommanderType, typename ObserverType>
struct CommonPlay {
    using Commander = CommanderType;
    using Observer = ObserverType;
    using Field = Commander::Field;
    using State = Commander::State;
    using Action = Commander::Action;

    CommonPlay(const Field &field, State &state, DiceCup &dice, ByRole<Commander *> commanders,
               Observer *observer = nullptr)
        : field(field)
        , state(state)
        , dice(dice)
        , commanders(commanders)
        , observer(observer)
    {
    }

    Commander &commanderOf(int unit) const { return *commanders[state.units[unit].side]; }

    /// Call this once the state shows what has happened.
    template<typename Event>
    void tell(const Event &event) const
    {
        if (observer)
            observer->record(event, state);
    }

    /// The observer must have been called for the die.
    int rollDie(int faces)
    {
        const int face = dice.roll(faces);
        if (observer)
            observer->noteDie(face);
        return face;
    }
    int rollFor(const TermsRoll &wanted)
    {
        if (observer)
            observer->callForTerms(wanted);
        return rollDie(6);
    }
    bool succeeds(const TermsRoll &wanted) { return rollFor(wanted) >= wanted.needed; }

    /// Brings the scenario's effects on \a unit up to date. Whatever moves it, or changes what it carries, calls this.
    void readEffects(int unit)
    {
        if (!field.effects.isEmpty())
            state.units[unit].applyEffects(field.effectsOn(state, unit, state.units[unit].box));
    }
    void markActivated(int unit)
    {
        state.records[unit].activated = true;
        state.records[unit].hasBegun = false;
        if (!state.tokens.isEmpty() && !justSpent.contains(unit))
            justSpent << unit;
    }
    void dropToken(int unit, events::Achieved::Deed how = events::Achieved::Deed::Dropped)
    {
        if (const int token = state.tokenOf(unit); token != nobody) {
            state.tokens[token].dropAt(state.units[unit].centre());
            readEffects(unit);
            tell(events::Achieved{unit, how, token});
        }
    }
    /// The unit must then be given the rest of its activation.
    void putDownToken(int unit)
    {
        state.records[unit].hasBegun = true;
        dropToken(unit, events::Achieved::Deed::PutDown);
    }

    const Field &field;
    State &state;
    DiceCup &dice;
    ByRole<Commander *> commanders;
    Observer *observer; ///< Null if nobody is looking on.
    Few<int> justSpent; ///< The units whose activation has ended since the tokens were last looked at.
};

} // namespace fyrd
