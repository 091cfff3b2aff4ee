#pragma once

#include "Context.h"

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

/// The nearest few enemies of one unit, and what they could do to it, and it to them, wherever it ended.
class Foes {
public:
    /// The \a friends may stand in the way of a charge.
    Foes(const Context &context, int unit, std::span<const Formation *const> friends);

    /// Whether no enemy is near enough to affect where the unit goes.
    bool isEmpty() const { return m_foes.isEmpty(); }
    /// The nearest comes first.
    SmallList<int, 8> indices() const;
    const Formation &nearest() const { return *m_foes.front().unit; }

    /// How far along \a path a unit of this \a shape gets before it comes too near to an enemy.
    double freeLength(const Ray &path, const Box &shape) const;
    /// How far along \a path the unit can go and stay out of every enemy's charge; if an enemy limits that.
    std::optional<double> safeLength(const Ray &path) const;
    /// The shortest move that brings the unit's best target into range, if it is out of range.
    std::optional<Ray> wayIntoRange() const;
    /// The direction away from those who could attack the unit, if any could.
    std::optional<QPointF> wayToSafety() const;

    /// Sets the features that depend on the enemy. The unit would lose \a stake by being charged there. Returns the
    /// best target for a shot.
    int describe(const Posture &posture, double stake, Features<OfOrder> &features) const;

private:
    /// Gains are in gainUnit, and are worked out for open ground.
    struct Foe {
        int index;
        const Formation *unit;
        double distance;
        double worth;
        double bounty;
        Errand errand;
        double reach; ///< How far the foe could charge; 0 if it couldn't.
        double range; ///< The same for a shot.
        double readiness; ///< Less than 1 for a foe that may well not obey.
        bool isWaiting;
        double threat; ///< What the foe would gain by a charge.
        double threatIfMarching;
        double fire; ///< What the foe would gain by a shot.
        double fireAtShieldwall;
        double otherwise; ///< What it would gain by attacking some other unit.
        double gain; ///< What the unit would gain by a charge.
        double shotGain;
    };

    void note(Foe &foe) const;
    bool isScreened(const Ray &charge) const;
    /// Asks the rules, which is too slow for any but the targets that matter most.
    bool couldCharge(const Box &place, int target) const;
    void describeFire(const Posture &posture, const Foe &foe, const Spacing &spacing,
                      Features<OfOrder> &features) const;
    void describeThreat(const Posture &posture, const Foe &foe, const Spacing &spacing, double stake,
                        Features<OfOrder> &features) const;
    void describeOpening(const Posture &posture, const Foe &foe, const Spacing &spacing,
                         Features<OfOrder> &features) const;

    const Context &m_context;
    const Raster &m_raster;
    int m_index;
    const Formation &m_self;
    std::span<const Formation *const> m_friends;
    SmallList<Foe, 6> m_foes;
    mutable Few<Formation> m_imagined;
};

} // namespace fyrd::brytenwalda
