#pragma once

#include "Context.h"
#include "FoeLanes.h"

namespace fyrd::brytenwalda {

/// How a unit stands, or would be left at the end of its activation.
struct Posture {
    Box place;
    bool isWaiting = false;
    bool moved = false;
    bool marching = false;
    bool shieldwall = false;
    bool halted = false;
    bool isIdle = false; ///< The unit has done nothing but stand or halt.
    QPointF momentum; ///< Where the unit would go if it carried on, in marches.
    int opponent = nobody; ///< The enemy that the unit is fighting.
    double meleeBalance = 0; ///< What it stands to gain by that, in gainUnit.
};

/// The nearest few enemies of one unit, and what they could do to it, and it to them, wherever it ended.
class Foes {
public:
    /// The unit heeds only so many enemies. Its \a friends may stand in the way of a charge.
    Foes(const Context &context, int unit, int heeded, std::span<const int> friends);

    /// The enemies who are near enough to affect where the unit goes, the nearest first.
    const SmallList<int, laneCount> &near() const { return m_near; }

    /// How far along \a path a unit of this \a shape gets before it comes too near to an enemy.
    double freeLength(const Ray &path, const Box &shape) const;
    /// How far along \a path the unit can go and stay out of every enemy's charge; if an enemy limits that.
    std::optional<double> safeLength(const Ray &path) const;
    /// The shortest move that brings the unit's best target into range, if it is out of range.
    std::optional<Ray> wayIntoRange() const;
    /// The direction away from those who could attack the unit, if any could.
    std::optional<QPointF> wayToSafety() const;

    /// Adds to \a pool what is made of each of the enemies who are near, and notes the threats and the openings in
    /// \a impression.
    void gatherNear(const Posture &posture, Notion pool, Impression &impression) const;
    /// Does the same for the rest, who are seen from where the unit is.
    void gatherDistant(Notion pool) const;

private:
    /// Gives the enemy the next lane.
    void note(int index);
    /// Whether a friend stands in the way of a charge by \a foe.
    bool isScreened(QPointF centre, const Formation &foe) const;
    /// Whether a charge from \a place at a \a foe who is in melee would end clear of his opponent.
    bool hasRoomBeside(const Box &place, int foe) const;
    Lie lieOf(const Posture &posture, const Spacings &spacings) const;

    const Context &m_context;
    const Raster &m_raster;
    int m_index;
    const Formation &m_self;
    std::span<const int> m_friends;
    Notion m_notion;
    double m_range;
    SmallList<int, laneCount> m_near; ///< These have the first lanes.
    SmallList<Notion, laneCount> m_notions; ///< By lane.
    FoeLanes m_foes{};
    Lanes m_farthest{}; ///< Neither could attack the other across a wider gap.
};

} // namespace fyrd::brytenwalda
