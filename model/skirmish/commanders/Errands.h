#pragma once

#include "Outlook.h"

namespace fyrd::skirmish {

/// What a unit is to do about the goals.
class Errand {
public:
    Errand(const Outlook &outlook, int unit, const Job &job);

    const Job &job() const { return m_job; }
    const Way &way() const { return m_way; }
    /// Whether the unit would have done what it came for by standing at \a place.
    bool isDoneAt(const Box &place) const;
    /// The moves that the unit has still to make from \a place.
    double movesFrom(const Box &place) const;
    /// The moves that the unit could waste, and still be in time.
    double slack() const;
    double worthAt(const Box &place) const;
    /// What the unit's being at the place is worth.
    double stake() const { return m_stake; }
    /// The edge that the errand ends at, if any.
    std::optional<Edge> edge() const;

private:
    const Outlook &m_outlook;
    int m_unit;
    Job m_job;
    Way m_way;
    double m_pace;
    double m_stake;
};

/// Shares out the jobs that the goals give the side: each to the unit that can best be spared, and soonest be there.
Jobs assignJobs(const Outlook &outlook);

} // namespace fyrd::skirmish
