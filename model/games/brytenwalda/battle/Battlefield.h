#pragma once

#include "BattleState.h"
#include "model/games/brytenwalda/rules/Effects.h"

namespace fyrd::brytenwalda {

/// What wins a battle, besides beating the enemy.
enum class ObjectiveKind { None, Plunder, Bridgehead, Relic, Victim };

/// Where a unit that the scenario leaves undeployed, or in reserve, may be put.
struct DeploymentRoom {
    QList<QRectF> zones;
    std::optional<Area> outside; ///< The rest of the board, if the zones are only the bounds of other shapes.
    QList<int> cover; ///< The patches that the unit may stand in instead.
    double fromEnemies = 0; ///< The least gap, in centimetres.
    double fromObjective = 0;
};

/// What never changes of a unit.
struct RosterUnit : BattleUnit {
    Formation fresh;
    int heroesPrice = 0;
    bool raids = false;
    bool isSecret = false; ///< The enemy knows nothing of the unit until it arrives.
    std::optional<DeploymentRoom> room; ///< Empty if the unit is deployed already.

    /// The unit's price in solidus, with \a left models. Its heroes fall with the last model.
    int priceWith(int left) const { return left > 0 ? left * fresh.profile.price + heroesPrice : 0; }
};

/// One of the scenario's goals, with what it names looked up. Its turn is never 0.
struct BattleGoal : Goal {
    std::optional<Site> site; ///< The place to hold.
    int targetUnit = nobody; ///< The unit to destroy.
    QString targetName;
};

/// Everything about a battle that never changes. Built once, and safe to read from any number of threads.
struct Battlefield {
    Ground ground;
    std::vector<RosterUnit> roster;
    ByRole<QString> sideNames;
    ByRole<Edge> edges;
    ObjectiveKind objectiveKind = ObjectiveKind::None;
    bool hasGoals = false; ///< If so, the goals decide the battle, and the objective only puts tokens on the table.
    std::vector<BattleGoal> goals; ///< The goals that could be met.
    Effects effects;
    int objectivePatch = 0; ///< Meaningful only if the objective is a piece of terrain.
    QString objectiveName;
    QList<ItemId> tokenIds; ///< The marker of each token; empty for a victim who has none.
    int lastTurn = 0;
    int horizon
        = 0; ///< The turn by which commanders mean to have won. It is the last, unless the battle is open-ended.
    int breakingShare = 0;
    MeleeStat meleeStat = MeleeStat::Combat;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    LengthUnit lengthUnit = LengthUnit::Centimetre;
    BattleState opening;
    QStringList ignored;

    bool isOpenEnded() const { return lastTurn != horizon; }
    const Patch &objective() const { return ground.patches[objectivePatch]; }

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
        return effects.activeAt(place, {unit, state.turn, !state.tokens.isEmpty() && unit == state.carrier()});
    }
    Position positionOf(const BattleState &state) const
    {
        return {ground, {state.units.data(), size_t(state.count())}};
    }
};

} // namespace fyrd::brytenwalda
