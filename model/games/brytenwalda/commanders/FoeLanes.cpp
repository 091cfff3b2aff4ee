#include "FoeLanes.h"

#include <cmath>

namespace fyrd::brytenwalda {

namespace {

/// What being uphill is taken to change in a charge's gain.
constexpr float gainOfHill = 0.3F;
/// Having the choice of a charge is worth this much beyond its gain.
constexpr float worthOfChoice = 0.5F;

/// About how likely a charge that has this \a reach is to go so far as \a travel.
[[gnu::always_inline]] inline float chanceOfGoing(float travel, float reach)
{
    return ramp(reach) * ramp(2 * (reach - travel) + 0.8F);
}

/// From 1 if one \a stride would leave no more than a charge's \a reach of the \a gap, to 0 if it would leave much
/// more.
[[gnu::always_inline]] inline float shareWithinStride(float gap, float reach, float stride)
{
    return ramp(reach) * ramp(0.5F + (reach + stride - gap) / 4);
}

FYRD_WIDE void measureEach(Spacings &__restrict spacings, const Box &place, const FoeLanes &foes)
{
    const auto x = float(place.centre().x());
    const auto y = float(place.centre().y());
    const auto aheadX = float(place.ahead().x());
    const auto aheadY = float(place.ahead().y());
    const auto halfWidth = float(place.halfWidth());
    const auto halfDepth = float(place.halfDepth());
    for (int lane = 0; lane < laneCount; ++lane) {
        const float across = foes.x[lane] - x;
        const float down = foes.y[lane] - y;
        const float length = std::sqrt(across * across + down * down + 1e-6F);
        const float headingX = across / length;
        const float headingY = down / length;
        const float ownExtent = halfWidth * std::abs(aheadX * headingY - aheadY * headingX)
                                + halfDepth * std::abs(aheadX * headingX + aheadY * headingY);
        const float foesExtent
            = foes.halfWidth[lane] * std::abs(foes.aheadX[lane] * headingY - foes.aheadY[lane] * headingX)
              + foes.halfDepth[lane] * std::abs(foes.aheadX[lane] * headingX + foes.aheadY[lane] * headingY);
        spacings.headingX[lane] = headingX;
        spacings.headingY[lane] = headingY;
        spacings.gap[lane] = length - ownExtent - foesExtent;
        spacings.ownTravel[lane] = length - foesExtent - halfDepth;
        spacings.foesTravel[lane] = length - ownExtent - foes.halfDepth[lane];
    }
}

FYRD_WIDE void describeThreats(FeatureLanes<OfFoe> &__restrict features, const FoeLanes &foes, const Spacings &spacings,
                               const Lie &lie, const Bearing &bearing)
{
    using enum OfFoe;
    const Lanes &threat = bearing.isMarching ? foes.threatOnMarch : foes.threat;
    const Lanes &fire = bearing.isInShieldwall ? foes.fireAtShieldwall : foes.fire;
    const float isFree = bearing.isFighting ? 0 : 1;
    for (int lane = 0; lane < laneCount; ++lane) {
        const float gap = spacings.gap[lane];
        const float hasShot = greater(lie.isSeen[lane] * ramp(0.5F + 2 * (foes.range[lane] - gap)),
                                      0.6F * ramp(foes.ridingRange[lane] - gap));
        const float reaches
            = foes.readiness[lane] * lie.foesChance[lane] * chanceOfGoing(spacings.foesTravel[lane], foes.reach[lane]);
        features[ChargeLoss][lane] = foes.threat[lane] / 2;
        features[ShotLoss][lane] = foes.fire[lane];
        features[Nearness][lane] = 1.5F - lesser(2, gap * 0.05F);
        features[Closeness][lane] = greater(0, 1.5F - gap * 0.08F);
        features[IsOpponent][lane] = lie.isOpponent[lane];
        features[Uphill][lane] = lie.uphill[lane];
        features[Fire][lane] = isFree * hasShot * 2 * fire[lane];
        features[IsApproached][lane] = shareWithinStride(gap, foes.reach[lane], foes.movement[lane]);
        features[IsReached][lane] = reaches;
        features[Threat][lane] = reaches * greater(0, threat[lane] - gainOfHill * lie.uphill[lane] + worthOfChoice);
    }
}

FYRD_WIDE void describeOpenings(FeatureLanes<OfFoe> &__restrict features, const FoeLanes &foes,
                                const Spacings &spacings, const Lie &lie, const Bearing &bearing)
{
    using enum OfFoe;
    const auto x = float(bearing.centre.x());
    const auto y = float(bearing.centre.y());
    const auto momentumX = float(bearing.momentum.x());
    const auto momentumY = float(bearing.momentum.y());
    const float isWaiting = bearing.isWaiting ? 1 : 0;
    const float isFree = bearing.isFighting ? 0 : 1;
    const float mayMove = bearing.isInShieldwall ? 0 : isFree;
    const float mayCharge = bearing.isPinned ? 0 : mayMove;
    for (int lane = 0; lane < laneCount; ++lane) {
        const float gap = spacings.gap[lane];
        const float reach = mayMove * foes.ownReach[lane];
        const float reaches = mayCharge * lie.ownChance[lane] * chanceOfGoing(spacings.ownTravel[lane], reach);
        const float across = foes.nextX[lane] - x;
        const float down = foes.nextY[lane] - y;
        features[ChargeGain][lane] = foes.gain[lane] / 2;
        features[ShotGain][lane] = foes.shotGain[lane];
        features[IsWaiting][lane] = isWaiting;
        features[HeadsFor][lane] = momentumX * spacings.headingX[lane] + momentumY * spacings.headingY[lane];
        features[Shot][lane]
            = isFree * lie.isSeen[lane] * ramp(0.5F + 2 * (bearing.range - gap)) * 2 * foes.shotGain[lane];
        features[HeadsOff][lane]
            = foes.stake[lane] * ramp(reach) * ramp(2 + (reach - std::sqrt(across * across + down * down)) / 4);
        features[Approaches][lane] = shareWithinStride(gap, reach, bearing.movement);
        features[Reaches][lane] = reaches;
        features[Charge][lane] = reaches * (foes.gain[lane] + gainOfHill * lie.uphill[lane] + worthOfChoice);
    }
}

} // namespace

void measure(Spacings &spacings, const Box &place, const FoeLanes &foes)
{
    measureEach(spacings, place, foes);
}

void describe(FeatureLanes<OfFoe> &features, const FoeLanes &foes, const Spacings &spacings, const Lie &lie,
              const Bearing &bearing)
{
    describeThreats(features, foes, spacings, lie, bearing);
    describeOpenings(features, foes, spacings, lie, bearing);
}

} // namespace fyrd::brytenwalda
