#pragma once

#include "Features.h"
#include "model/base/Result.h"
#include "model/engine/thinking/Policy.h"
#include "model/game/Calibration.h"

#include <QByteArray>

namespace fyrd::brytenwalda {

/// All that a commander has learnt by playing against itself. docs/simulated-battles.md says how.
struct Weights {
    static Result<Weights> read(const QByteArray &bytes);
    /// The weights that come with Fyrd.
    static const Weights &shipped();
    QByteArray toJson() const;

    Network network;
    Calibration calibration; ///< This belongs to one table, so no file has it.

    // A unit's place is judged by how it stands towards each enemy, friend and landmark that is near.
    WeightLayer self = layer<OfUnit>("self");
    WeightLayer foe = layer<OfUnit>("foe");
    WeightLayer foesPlight = layer<OfPlight>("foe.plight");
    WeightLayer towardsFoe = layer<OfFoe>("foe.towards");
    WeightLayer ally = layer<OfUnit>("friend");
    WeightLayer allysPlight = layer<OfPlight>("friend.plight");
    WeightLayer towardsAlly = layer<OfFriend>("friend.towards");
    WeightLayer ownClaim = layer<OfClaim>("landmark.own");
    WeightLayer enemysClaim = layer<OfClaim>("landmark.enemy");
    WeightLayer towardsLandmark = layer<OfApproach>("landmark.towards");

    // Those make an impression of the unit in that place.
    WeightLayer battle = layer<OfBattle>("impression.battle");
    WeightLayer unit = layer<OfUnit>("impression.unit");
    WeightLayer posture = layer<OfPosture>("impression.posture");
    WeightLayer surroundings = network.add("impression.surroundings", networkWidth);

    // The impression of where it stands, and its job, are the situation of its choices.
    WeightLayer impression = network.add("situation.impression", networkWidth);
    WeightLayer duty = layer<OfDuty>("situation.duty");
    WeightLayer tasteInUnits = network.add("units.usualTaste", 1);
    WeightLayer target = network.add("orders.target", networkWidth);
    Policy orders{network, "orders", Features<OfOrder>::count};
    Policy flight{network, "flight", Features<OfFlight>::count};

    // A glance at each unit picks those that are worth an impression.
    WeightLayer glanceAtBattle = layer<OfBattle>("glance.battle");
    WeightLayer glanceAtUnit = layer<OfUnit>("glance.unit");
    WeightLayer glanceAtPlight = layer<OfPlight>("glance.plight");
    WeightLayer tasteInGlances = network.add("glance.usualTaste", 1);

    // The impressions of all the units give each side's prospects. The difference is the log-odds of winning.
    WeightLayer moment = layer<OfBattle>("chance.battle");
    WeightLayer ownSide = layer<OfSide>("chance.ownSide");
    WeightLayer enemySide = layer<OfSide>("chance.enemySide");
    WeightLayer ownUnits = network.add("chance.ownUnits", networkWidth);
    WeightLayer enemyUnits = network.add("chance.enemyUnits", networkWidth);
    WeightLayer prospects = network.add("chance.prospects", networkWidth);
    WeightLayer tasteInProspects = network.add("chance.usualTaste", 1);

private:
    template<typename Name>
    WeightLayer layer(const QString &name)
    {
        return network.add(name, Features<Name>::count);
    }
};

} // namespace fyrd::brytenwalda
