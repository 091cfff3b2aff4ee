#pragma once

#include "BattleState.h"

namespace fyrd::brytenwalda {

/// What wins a battle, besides beating the enemy.
enum class Aim { None, Plunder, Bridgehead, Relic, Victim };

/// Where a unit that the scenario leaves undeployed may be put.
struct DeploymentRoom {
    QList<QRectF> zones;
    QList<int> cover; ///< The patches that it may stand in instead.
    double fromEnemies = 0; ///< The least gap, in centimetres.
    double fromObjective = 0;
};

/// What never changes of a unit.
struct Enlisted : Entrant {
    Formation fresh;
    int heroesPrice = 0;
    bool raids = false;
    std::optional<DeploymentRoom> room; ///< Empty if it is deployed already.

    /// In solidus, with so many models left. Its heroes fall with the last.
    int priceWith(int left) const { return left > 0 ? left * fresh.profile.price + heroesPrice : 0; }
};

/// Everything about a battle that never changes. It is built once, and any number of threads may read it.
struct Battlefield {
    Ground ground;
    std::vector<Enlisted> roll;
    ByRole<QString> sideNames;
    ByRole<Edge> edges;
    Aim aim = Aim::None;
    int objectivePatch = 0; ///< Only for an aim that has one.
    QList<ItemId> tokenIds; ///< The marker of each token; empty for a victim who has none.
    int lastTurn = 0;
    int breakingShare = 0;
    MeleeStat meleeStat = MeleeStat::Combat;
    ShotChecks shotChecks = ShotChecks::EveryModel;
    LengthUnit lengthUnit = LengthUnit::Centimetre;
    BattleState opening;
    QStringList ignored;

    const Patch &objective() const { return ground.patches[objectivePatch]; }
    Position positionOf(const BattleState &state) const
    {
        return {ground, {state.units.data(), size_t(state.count())}};
    }
};

} // namespace fyrd::brytenwalda
