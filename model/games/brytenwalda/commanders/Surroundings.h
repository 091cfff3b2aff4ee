#pragma once

#include "Assignment.h"
#include "Outlook.h"

namespace fyrd::brytenwalda {

/// How a unit would be left at the end of its activation.
struct Posture {
    Box place;
    bool moved = false;
    bool marching = false;
    bool shieldwall = false;
    bool halted = false;
    bool isIdle = false; ///< The unit has done nothing but stand or halt.
    int opponent = nobody; ///< The enemy that the unit has charged.
};

/// The friends and the foes round one unit, and what it would mean to that unit to end its activation here or there.
class Surroundings {
public:
    Surroundings(const Context &context, int unit, const Assignment &assignment);

    /// Whether any enemy is near enough to affect where the unit goes.
    bool isInContact() const { return !m_foes.isEmpty(); }
    /// The direction in which the way to the unit's assignment gets shorter fastest.
    QPointF way() const { return m_way; }

    /// The nearest few of those enemies, the nearest first.
    SmallList<int, 8> foes() const;
    /// How far along \a path the unit would probably get, before terrain, the board's edge or an enemy stopped it.
    double guessLength(const Ray &path, Gait gait) const;
    /// How far along \a path the unit can go and stay out of every enemy's charge; if an enemy limits that.
    std::optional<double> safeLength(const Ray &path) const;

    /// Sets all the features but those of the order itself and its attack. Returns the best target for a shot from
    /// there.
    int describe(const Posture &posture, Features<OfOrder> &features) const;
    /// Sets the features of the friends who could follow up a charge at \a target.
    void describeSupport(int target, Features<OfOrder> &features) const;

private:
    /// Gains are in gainUnit, and are worked out for open ground.
    struct Foe {
        int index;
        const Formation *unit;
        double distance;
        double worth;
        double bounty;
        double reach; ///< How far the foe could charge; 0 if it couldn't.
        double readiness; ///< Less than 1 for a foe that may well not obey.
        bool isWaiting;
        double threat; ///< What the foe would gain by a charge.
        double threatIfMarching;
        double gain; ///< What the unit would gain by a charge.
        double shotGain;
        double fire; ///< What the foe would gain by a shot.
        double fireAtShieldwall;
    };

    void noteFoe(Foe &foe) const;
    /// How far the unit, at \a centre, would have to step aside to get past the friends that are in its way.
    double sidestepFrom(QPointF centre) const;
    void describeJob(const Posture &posture, Features<OfOrder> &features) const;
    void describeFriends(const Posture &posture, Features<OfOrder> &features) const;
    void describeThreat(const Posture &posture, const Foe &foe, Features<OfOrder> &features) const;
    /// Asks the rules, which is too slow for any but the targets that matter most.
    bool couldCharge(const Box &place, int target) const;
    void describeOpening(const Posture &posture, const Foe &foe, Features<OfOrder> &features) const;

    const Context &m_context;
    const Raster &m_raster;
    const Assignment &m_assignment;
    int m_index;
    const Formation &m_self;
    const Formation *m_leader;
    double m_urgency;
    double m_distance; ///< How far the unit is from its assignment.
    QPointF m_way;
    double m_sidestep = 0;
    SmallList<const Box *, 4> m_obstacles; ///< The friends that stand on that way.
    SmallList<Foe, 8> m_foes;
    SmallList<const Formation *, 8> m_friends; ///< The nearest few that are steady.
    SmallList<QPointF, 16> m_followers; ///< Where the units are that need the unit's orders.
    mutable BattleState::Few<Formation> m_imagined;
};

} // namespace fyrd::brytenwalda
