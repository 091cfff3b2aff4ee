#include "Crowd.h"

#include "FightEvaluator.h"
#include "Reach.h"
#include "Sketch.h"

#include <algorithm>
#include <bit>

namespace fyrd::brytenwalda {

namespace {

/// Times the square of a distance between centres, this is 2 where a unit that has this \a march surely couldn't
/// charge, and 1 where it surely could.
float chargeFalloffOf(float march)
{
    const float farthest = march + 7;
    return 2 / (farthest * farthest);
}

FYRD_WIDE Crowd::Pressure pressureOf(std::span<const Crowd::Block> blocks, const Formation &unit, int index)
{
    const auto x = float(unit.centre().x());
    const auto y = float(unit.centre().y());
    const float ownFalloff = chargeFalloffOf(float(unit.profile.doubleMove()));
    Lanes near{};
    Lanes chargers{};
    Lanes victims{};
    for (const Crowd::Block &block : blocks) {
#pragma GCC unroll 1
        for (int lane = 0; lane < laneCount; ++lane) {
            const float squared = (block.x[lane] - x) * (block.x[lane] - x) + (block.y[lane] - y) * (block.y[lane] - y);
            const float counts = block.units[lane] == index ? 0 : ramp(100 * block.worth[lane]);
            near[lane] += counts * block.worth[lane] / (1 + squared * block.falloff[lane]);
            chargers[lane] += counts * block.readyWorth[lane] * ramp(2 - squared * block.chargeFalloff[lane]);
            victims[lane] += counts * ramp(2 - squared * ownFalloff);
        }
    }
    return {near.sum(), chargers.sum(), victims.sum()};
}

} // namespace

Crowd::Crowd(const BattleState &state, Role side)
{
    m_blocks.reserve((state.count() + laneCount - 1) / laneCount);
    for (int index = 0; index < state.count(); ++index) {
        const Formation &unit = state.units[index];
        if (unit.side != side || !unit.isOnTable())
            continue;
        const int lane = m_count++ % laneCount;
        Block &block = lane == 0 ? m_blocks.emplace_back() : m_blocks.back();
        block.units[lane] = index;
        block.x[lane] = float(unit.centre().x());
        block.y[lane] = float(unit.centre().y());
        block.worth[lane] = unit.fleeing ? 0 : float(worthOf(unit) * (1 / worthUnit));
        block.march[lane] = float(unit.profile.doubleMove());
        block.readyWorth[lane] = state.isWaiting(index) && !unit.engaged ? block.worth[lane] : 0;
    }
    for (Block &block : m_blocks) {
        std::ranges::transform(block.march, block.falloff.begin(), falloffOf);
        std::ranges::transform(block.march, block.chargeFalloff.begin(), chargeFalloffOf);
    }
}

Crowd::Pressure Crowd::pressureOn(const Formation &unit, int index) const
{
    return pressureOf(m_blocks, unit, index);
}

SmallList<int, laneCount> Crowd::nearest(QPointF point, int most, int excepted) const
{
    // A positive float sorts as its bits do, and its last few can carry the unit's index. Sorting whole numbers so
    // needs no branch.
    constexpr quint32 indexBits = 1023;
    constexpr quint32 none = std::numeric_limits<quint32>::max();
    std::array<quint32, Sketch::mostFoes> best{};
    best.fill(none);
    for (int place = 0; place < m_count; ++place) {
        const Block &block = m_blocks[place / laneCount];
        const int lane = place % laneCount;
        const float across = block.x[lane] - float(point.x());
        const float down = block.y[lane] - float(point.y());
        quint32 key = (std::bit_cast<quint32>(across * across + down * down) & ~indexBits) | quint32(block.units[lane]);
        key |= block.units[lane] == excepted ? none : 0;
        for (quint32 &kept : best)
            std::tie(kept, key) = std::pair(std::min(kept, key), std::max(kept, key));
    }
    SmallList<int, laneCount> units;
    for (int place = 0; place < most && best[place] != none; ++place)
        units << int(best[place] & indexBits);
    return units;
}

} // namespace fyrd::brytenwalda
