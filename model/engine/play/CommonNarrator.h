#pragma once

#include "CommonField.h"
#include "Events.h"

namespace fyrd {

/// Puts the events of any game into words, in the language in use. A game's subclass adds its own events. The sentences
/// are in the past tense, which in English suits a name whether it is singular or plural.
class CommonNarrator {
public:
    explicit CommonNarrator(const CommonField &field)
        : m_field(field)
    {
    }

    ToldEvent operator()(const events::TurnBegan &event) const;
    ToldEvent operator()(const events::Moved &event) const;
    ToldEvent operator()(const events::Achieved &event) const;
    ToldEvent operator()(const events::Delayed &event) const;
    ToldEvent operator()(const events::Left &event) const;
    ToldEvent operator()(const events::GoalMet &event) const;
    ToldEvent operator()(const events::Attempted &event) const;
    ToldEvent operator()(const events::Prolonged &event) const;
    ToldEvent operator()(const events::Overruled &event) const;

protected:
    /// In \a sentence %1 is the unit, %2 the target, and %3 and %4 the figures. It may leave any of them out.
    ToldEvent about(EventKind kind, const QString &sentence, int unit, int target = nobody, const QString &first = {},
                    const QString &second = {}) const;
    /// The story of a \a rout is the game's own.
    ToldEvent aboutEnd(const Verdict &verdict, const QString &rout) const;

private:
    const CommonField &m_field;
};

} // namespace fyrd
