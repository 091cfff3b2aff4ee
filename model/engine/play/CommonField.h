#pragma once

#include "model/engine/Effects.h"
#include "model/engine/GoalRules.h"
#include "model/engine/Reserves.h"
#include "model/engine/ground/Ground.h"
#include "model/game/BattleRules.h"

namespace fyrd {

// A game's engine adds its own rules to the classes in this folder that are called "common". Each template says what it
// needs of the game's types.

/// A list with room for the units of a usual battle.
template<typename T>
using Few = SmallList<T, 16>;

/// Where a unit that the scenario leaves undeployed, or in reserve, may be put.
struct DeploymentRoom {
    QList<QRectF> zones;
    std::optional<Area> outside; ///< The rest of the board, if the zones are only the bounds of other shapes.
    QList<int> cover; ///< The patches that the unit may stand in instead.
    double fromEnemies = 0; ///< The least gap, in centimetres.
    std::optional<Area> shunned; ///< A piece that the unit must also keep its distance from.
    double fromShunned = 0;
};

/// What never changes of a unit.
struct RosterUnit : BattleUnit {
    Box box; ///< The whole unit, where the scenario puts it.
    ArrivalTime due; ///< Meaningful only for a reserve.
    QString command; ///< Its id; empty on a side that has no commands.
    bool isSecret = false; ///< The enemy knows nothing of the unit until it arrives.
    std::optional<DeploymentRoom> room; ///< Empty if the unit is deployed already.

    // The game fills in the rest.
    double pace = 0; ///< The farthest that the unit goes in a turn.
    double range = 0;
    int headStart = 0; ///< The moves that the unit may make before the first turn.
    bool shunsDifficult = false;
};

/// Everything about a battle that never changes. Built once, and safe to read from any number of threads.
/// A game adds `opening`, its state before the armies deploy.
struct CommonField : BattleTerms {
    Ground ground;
    std::vector<RosterUnit> roster;
    ByRole<QString> sideNames;
    ByRole<Edge> edges;
    Effects effects;
    int horizon
        = 0; ///< The turn by which commanders mean to have won. It is the last, unless the battle is open-ended.
    int breakingShare = 0;
    LengthUnit lengthUnit = LengthUnit::Centimetre;
    bool hasSecrets = false; ///< A side begins without knowing of some reserve or token.
    QStringList ignored;

    /// Makes later questions about the ground quicker, as Area::chart() does.
    void chart()
    {
        for (Patch &patch : ground.patches)
            patch.area.chart();
        effects.chart();
    }
    bool isOpenEnded() const { return lastTurn != horizon; }
    bool hasPoints() const
    {
        return std::ranges::any_of(goals, [](const BattleGoal &goal) { return !goal.wins && goal.points > 0; });
    }
    /// Returns nobody if there is no such unit.
    int indexOf(const ItemId &unit) const
    {
        const RosterUnit *found = findById(roster, unit);
        return found ? int(found - roster.data()) : nobody;
    }
    /// What the effects would do to \a unit at \a place.
    ActiveEffects effectsOn(const TermsState &state, int unit, const Box &place) const
    {
        const int token = state.tokenOf(unit);
        return effects.activeAt(place,
                                {unit, state.turn, token != nobody, token == nobody ? never : tokens[token].pace});
    }
};

} // namespace fyrd
