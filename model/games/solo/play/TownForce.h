#pragma once

#include "Measuring.h"

namespace fyrd::solo {

/// The detachment that is sent to Albany's warehouses.
class TownForce {
public:
    static constexpr auto key = "townForce";
    static constexpr int firstRoll = 7; ///< The move at whose end it may first be revealed.

    void remember(Memory &memory);
    void endMove(Umpire &umpire);
    /// A few words on how it is doing.
    QString remark() const;

    ItemId unit; ///< Empty if the scenario has no town force.

private:
    enum class Stage { Hidden, Stockade, Town, Done, Repulsed, Beaten };

    void approach(Umpire &umpire);
    void fight(Umpire &umpire);
    void advance(Umpire &umpire);
    void awaitMilitia(Umpire &umpire);

    Stage m_stage = Stage::Hidden;
    int m_nextMove = 0; ///< It does nothing before this move.
    int m_warningMove = 0; ///< When Gates is told, or 0.
    int m_militia = 0;
    int m_yards = 1000;
};

} // namespace fyrd::solo
