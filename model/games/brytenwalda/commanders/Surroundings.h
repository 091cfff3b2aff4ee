#pragma once

#include "Assignment.h"
#include "Foes.h"

namespace fyrd::brytenwalda {

/// The friends, the foes and the ground round one unit, and what it would mean to that unit to end its activation here
/// or there.
class Surroundings {
public:
    Surroundings(const Context &context, int unit, const Assignment &assignment, const Features<OfUnit> &outlook);
    Q_DISABLE_COPY_MOVE(Surroundings)
    ~Surroundings() = default;

    const Foes &foes() const { return m_foes; }
    /// The direction in which the way to the unit's assignment gets shorter fastest.
    QPointF way() const { return m_way; }
    /// The direction of the follower who most needs orders, if any has a job that needs them and is out of their reach.
    std::optional<QPointF> wayToStranded() const;
    /// How far along \a path the unit would probably get, before terrain, the board's edge or an enemy stopped it.
    double guessLength(const Ray &path, Gait gait) const;

    /// Sets all the features but those of the order itself and its attack. Returns the best target for a shot from
    /// there.
    int describe(const Posture &posture, Features<OfOrder> &features) const;
    /// Sets the features of the friends who could follow up a charge at \a target.
    void describeSupport(int target, Features<OfOrder> &features) const;

private:
    /// A unit that might be left without this one's orders.
    struct Follower {
        QPointF centre;
        double need = 0; ///< The weight of a job that it can't do without them.
    };

    /// How far the unit, at \a centre, would have to step aside to get past the friends that are in its way.
    double sidestepFrom(QPointF centre) const;
    void describeProgress(const Posture &posture, Features<OfOrder> &features) const;
    void describeJob(const Posture &posture, double distance, Features<OfOrder> &features) const;
    void describeFriends(const Posture &posture, Features<OfOrder> &features) const;
    void describeGround(const Posture &posture, Features<OfOrder> &features) const;

    const Context &m_context;
    const Raster &m_raster;
    const Assignment &m_assignment;
    const Features<OfUnit> &m_outlook;
    int m_index;
    const Formation &m_self;
    const Formation *m_leader;
    double m_urgency;
    double m_distance; ///< How far the unit is from its assignment.
    QPointF m_way;
    SmallList<const Formation *, 16> m_friends; ///< The nearest few that are steady.
    Foes m_foes;
    SmallList<const Box *, 4> m_obstacles; ///< The friends that stand on the unit's way.
    double m_sidestep = 0;
    SmallList<Follower, 16> m_followers;
};

} // namespace fyrd::brytenwalda
