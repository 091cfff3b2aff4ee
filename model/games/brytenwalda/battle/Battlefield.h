#pragma once

#include "BattleState.h"
#include "model/engine/Reserves.h"
#include "model/games/brytenwalda/rules/Effects.h"

namespace fyrd::brytenwalda {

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
    Formation fresh;
    int heroesPrice = 0;
    bool raids = false;
    ArrivalTime due; ///< Meaningful only for a reserve.
    QString command; ///< Its id; empty on a side that has no commands.
    bool isSecret = false; ///< The enemy knows nothing of the unit until it arrives.
    std::optional<DeploymentRoom> room; ///< Empty if the unit is deployed already.

    /// The unit's price in solidus, with \a left models. Its heroes fall with the last model.
    int priceWith(int left) const { return left > 0 ? left * fresh.profile.price + heroesPrice : 0; }
};

/// Everything about a battle that never changes. Built once, and safe to read from any number of threads.
struct Battlefield : BattleTerms {
    Ground ground;
    std::vector<RosterUnit> roster;
    ByRole<QString> sideNames;
    ByRole<Edge> edges;
    Effects effects;
    Role deploysFirst = Role::Defender;
    int leastToRout = 0; ///< An attacker who routs the enemy only draws, unless he has a steady unit of this size.
    int horizon
        = 0; ///< The turn by which commanders mean to have won. It is the last, unless the battle is open-ended.
    int breakingShare = 0;
    MeleeStat meleeStat = MeleeStat::Combat;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    LengthUnit lengthUnit = LengthUnit::Centimetre;
    BattleState opening;
    QStringList ignored;

    bool isOpenEnded() const { return lastTurn != horizon; }

    /// What each side began with, in solidus, as far as \a state knows.
    ByRole<int> worth(const BattleState &state) const
    {
        ByRole<int> sums;
        for (int unit = 0; unit < state.count(); ++unit)
            sums[roster[unit].side] += state.records[unit].isUnknown ? 0 : roster[unit].priceWith(roster[unit].models);
        return sums;
    }
    /// What the effects would do to \a unit at \a place.
    ActiveEffects effectsOn(const BattleState &state, int unit, const Box &place) const
    {
        const int token = state.tokenOf(unit);
        return effects.activeAt(place,
                                {unit, state.turn, token != nobody, token == nobody ? never : tokens[token].pace});
    }
    Position positionOf(const BattleState &state) const
    {
        return {ground, {state.units.data(), size_t(state.count())}};
    }
};

} // namespace fyrd::brytenwalda
