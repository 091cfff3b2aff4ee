#pragma once

#include "Features.h"
#include "model/games/brytenwalda/battle/BattleState.h"

namespace fyrd::brytenwalda {

/// Where the units of one side are, laid out so that several can be measured at once.
class Crowd {
public:
    /// What the side could bring to bear on a point, in typical units.
    struct Pressure {
        float near = 0; ///< The further off a unit is, the less it counts.
        float chargers = 0; ///< Those who have yet to act, and could charge there.
        float victims = 0; ///< How many of its units could be charged from there.
    };

    /// Up to eight of the units.
    struct Block {
        Lanes x;
        Lanes y;
        Lanes worth; ///< This is 0 for a unit that is fleeing.
        Lanes march;
        Lanes falloff;
        Lanes readyWorth;
        Lanes chargeFalloff;
        std::array<int, laneCount> units;
    };

    Crowd(const BattleState &state, Role side);

    /// The pressure on \a unit. If it is of this side, it doesn't count itself.
    Pressure pressureOn(const Formation &unit, int index) const;
    /// The \a most units that are nearest to \a point, the nearest first, but for one that is \a excepted. There are
    /// never more than Sketch::mostFoes.
    SmallList<int, laneCount> nearest(QPointF point, int most, int excepted = nobody) const;

private:
    SmallList<Block, 2> m_blocks;
    int m_count = 0;
};

} // namespace fyrd::brytenwalda
