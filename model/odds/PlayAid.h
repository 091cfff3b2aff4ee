#pragma once

#include "Memory.h"
#include "Procedure.h"
#include "model/dice/Roller.h"

#include <memory>

namespace fyrd {

/// A piece of a game's bookkeeping that rolls and remembers. Its functions share one state, which starts afresh when
/// the game makes the aid anew.
struct PlayAid {
    struct Step {
        QString label;
        /// Returns what happened, for the log; or why the step can't be taken.
        std::function<Result<QString>(const Request &, Roller &)> run;
    };

    Procedure form; ///< Holds the aid's id, name, article and inputs, but no solver.
    QList<Step> steps;
    std::function<QString()> status;
    std::function<void(Memory &)> remember; ///< Stores the state in a Memory, or recalls it from one.
};

/// Makes an aid of an object whose members are its steps, its status() and its remember().
template<typename State>
class AidOf {
public:
    using Member = Result<QString> (State::*)(const Request &, Roller &);

    AidOf(Procedure form, State state = {})
        : m_state(std::make_shared<State>(std::move(state)))
        , m_aid{std::move(form),
                {},
                [state = m_state] { return state->status(); },
                std::bind_front(&State::remember, m_state)}
    {
    }

    AidOf &step(const QString &label, Member member)
    {
        m_aid.steps << PlayAid::Step{label, std::bind_front(member, m_state)};
        return *this;
    }
    operator PlayAid() const { return m_aid; }

private:
    std::shared_ptr<State> m_state;
    PlayAid m_aid;
};

} // namespace fyrd
