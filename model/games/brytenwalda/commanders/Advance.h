#pragma once

#include "Assignment.h"
#include "Foes.h"

namespace fyrd::brytenwalda {

/// What it would do for a unit's assignment, and for the chain of command, to end its activation here or there.
class Advance {
public:
    Advance(const Context &context, int unit, const Assignment &assignment);

    /// The direction in which the way to the unit's assignment gets shorter fastest.
    QPointF way() const { return m_way; }
    /// The direction of the follower who most needs orders, if any has a job that needs them and is out of their reach.
    std::optional<QPointF> wayToStranded() const;

    /// Has all the features but those of the order itself and its attack.
    Features<OfOrder> describe(const Posture &posture) const;

private:
    /// A unit that might be left without this one's orders.
    struct Follower {
        QPointF centre;
        double need = 0; ///< The weight of a job that it can't do without them.
    };

    /// How far the unit, at \a centre, would have to step aside to get past the friends that are in its way.
    double sidestepFrom(QPointF centre) const;
    void describeJob(const Posture &posture, double distance, Features<OfOrder> &features) const;
    void describeCommand(QPointF centre, Features<OfOrder> &features) const;

    const Context &m_context;
    const Assignment &m_assignment;
    double m_weight; ///< That of the unit's job, as a feature.
    int m_index;
    const Formation &m_self;
    const Formation *m_leader;
    double m_distance; ///< How far the unit is from its assignment.
    QPointF m_way;
    SmallList<const Box *, 4> m_obstacles; ///< The friends that stand on the unit's way.
    double m_sidestep = 0;
    SmallList<Follower, 16> m_followers;
};

} // namespace fyrd::brytenwalda
