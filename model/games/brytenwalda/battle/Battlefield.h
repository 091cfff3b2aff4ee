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
    QList<int> cover; ///< The patches that it may stand in instead.
    double fromEnemies = 0; ///< The least gap, in centimetres.
    double fromObjective = 0;
};

/// What never changes of a unit.
struct RosterUnit : BattleUnit {
    Formation fresh;
    int heroesPrice = 0;
    bool raids = false;
    bool isSecret = false; ///< The enemy knows nothing of the unit until it arrives.
    std::optional<DeploymentRoom> room; ///< Empty if it is deployed already.

    /// In solidus, with so many models left. Its heroes fall with the last.
    int priceWith(int left) const { return left > 0 ? left * fresh.profile.price + heroesPrice : 0; }
};

/// One of the scenario's goals, with what it names looked up. Its turn is never 0.
struct BattleGoal : Goal {
    std::optional<Site> site; ///< To hold.
    int targetUnit = nobody; ///< To destroy.
    QString targetName;
};

/// Everything about a battle that never changes. It is built once, and any number of threads may read it.
struct Battlefield {
    Ground ground;
    std::vector<RosterUnit> roster;
    ByRole<QString> sideNames;
    ByRole<Edge> edges;
    ObjectiveKind objectiveKind = ObjectiveKind::None;
    bool hasGoals = false; ///< Then they decide the battle, and the aim only puts tokens on the table.
    std::vector<BattleGoal> goals; ///< The goals that could be met.
    Effects effects;
    int objectivePatch = 0; ///< Only for an aim that has one.
    QString objectiveName;
    QList<ItemId> tokenIds; ///< The marker of each token; empty for a victim who has none.
    int lastTurn = 0;
    int breakingShare = 0;
    MeleeStat meleeStat = MeleeStat::Combat;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    LengthUnit lengthUnit = LengthUnit::Centimetre;
    BattleState opening;
    QStringList ignored;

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
