#pragma once

#include "CommonState.h"

#include <span>

namespace fyrd {

/// Whoever takes a side's decisions. Every answer must be a legal one. The defaults are the fixed commanders' answers.
template<typename FieldType, typename ActionType>
class CommonCommander {
public:
    using Field = FieldType;
    using State = decltype(Field::opening);
    using Action = ActionType;

    explicit CommonCommander(const Field &field)
        : m_field(field)
    {
    }
    virtual ~CommonCommander() = default;
    Q_DISABLE_COPY_MOVE(CommonCommander)

    /// A new battle begins. Any chance in the commander's play must come from \a seed.
    virtual void begin(quint64 /*seed*/) {}
    /// One of \a places, of which there is at least one. The first is the nearest to the middle of the unit's zone.
    virtual Box deploy(const State &, int /*unit*/, std::span<const Box> places) { return places.front(); }
    /// Chooses an action for the side state.toAct.
    virtual Action act(const State &state) = 0;
    /// Whether a unit that has reached the edge of one of its side's goals goes off the table.
    virtual bool leaves(const State &, int /*unit*/, Edge) { return false; }
    /// Whether a unit that has ended its activation at a loose token picks it up.
    virtual bool takes(const State &, int /*unit*/, int /*token*/) { return false; }

protected:
    const Field &field() const { return m_field; }

private:
    const Field &m_field;
};

} // namespace fyrd
