#pragma once

#include "Foes.h"

namespace fyrd::brytenwalda {

Posture presentPostureOf(const Context &context, int unit);

/// The enemies, the friends and the landmarks round one unit, and what it would mean to that unit to stand here or
/// there.
class Surroundings {
public:
    /// The unit heeds only so many of its nearest enemies.
    Surroundings(const Context &context, int unit, int mostFoes);
    Q_DISABLE_COPY_MOVE(Surroundings)
    ~Surroundings() = default;

    const Foes &foes() const { return m_foes; }
    /// A point of the nearest landmark at which the unit isn't, but to which it could march.
    std::optional<QPointF> landmarkInReach() const;
    /// How far along \a path the unit would probably get, before terrain, the board's edge or an enemy stopped it.
    double guessLength(const Ray &path, Gait gait) const;

    Impression impressionOf(const Posture &posture) const;

private:
    static constexpr int mostFriends = 3;
    static constexpr qsizetype mostLandmarks = 4;

    struct FriendLanes {
        Lanes x;
        Lanes y;
        Lanes reach; ///< How far off the centre of something may be that the friend can cover.
        SmallList<Notion, laneCount> notions;
    };

    struct Approach {
        const Landmark *landmark;
        Notion notion;
        double distance; ///< This is as the crow flies, from where the unit is.
        double detour; ///< What the terrain adds to that.
        bool counts; ///< The unit could meet its side's goal there.
    };

    SmallList<Approach, 8> nearestLandmarks() const;
    Features<OfPosture> featuresOf(const Posture &posture) const;
    void gatherFriends(const Posture &posture, Notion pool) const;
    void gatherLandmarks(const Posture &posture, Notion pool) const;

    const Context &m_context;
    const Raster &m_raster;
    int m_index;
    const Formation &m_self;
    const Formation *m_leader; ///< Null if the unit needs no orders from another.
    Notion m_base; ///< The part of every impression that doesn't depend on the place.
    Notion m_distant; ///< The same part of every pool.
    Notion m_notion; ///< The unit itself.
    SmallList<int, laneCount> m_friends;
    FriendLanes m_friendLanes{};
    Foes m_foes;
    SmallList<Approach, 8> m_approaches;
};

} // namespace fyrd::brytenwalda
