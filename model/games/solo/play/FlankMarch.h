#pragma once

#include "Measuring.h"

namespace fyrd::solo {

/// Fraser's march by the waypoints. A secret note on the map marks where he has really got to.
class FlankMarch {
public:
    static constexpr auto key = "flankMarch";
    static constexpr int firstMove = 6;
    static constexpr int firstSmoke = 13;

    void remember(Memory &memory);
    void endMove(Umpire &umpire);

    ItemId unit; ///< Empty if the scenario has no flank march.

private:
    void march(Umpire &umpire, const QPolygonF &waypoints);
    void meetTrouble(Umpire &umpire);
    void appear(Umpire &umpire, const QString &why);

    int m_waypoint = 0; ///< The place of the one that he is making for.
    int m_movesLost = 0;
    int m_slowMoves = 0;
    int m_newsMove = 0; ///< When word or gunfire gives him away, or 0.
    bool m_isHeard = false; ///< The news is gunfire.
};

} // namespace fyrd::solo
