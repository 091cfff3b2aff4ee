#pragma once

#include "model/skirmish/battle/Play.h"

namespace fyrd::skirmish {

// The yardsticks, whose play never changes, and a commander who plays at random.

/// Shoots at the nearest legal target, and otherwise does nothing.
class HoldCommander final : public Commander {
public:
    using Commander::Commander;

    Action act(const BattleState &state) override;
};

/// Charges the nearest enemy that it can, and otherwise runs straight at the nearest.
class RushCommander final : public Commander {
public:
    using Commander::Commander;

    Action act(const BattleState &state) override;
};

class RandomCommander final : public Commander {
public:
    using Commander::Commander;

    void begin(quint64 seed) override { m_dice = SeededCup(seed); }
    Box deploy(const BattleState &, int, std::span<const Box> places) override { return anyOf(places); }
    Action act(const BattleState &state) override
    {
        return anyOf(legalActions(field(), state, anyOf(state.waitingUnits())));
    }
    bool leaves(const BattleState &, int, Edge) override { return tossUp(); }
    bool takes(const BattleState &, int, int) override { return tossUp(); }
    bool evades(const BattleState &, int, int) override { return tossUp(); }

private:
    template<typename List>
    List::value_type anyOf(const List &list)
    {
        return list[m_dice.roll(int(list.size())) - 1];
    }
    bool tossUp() { return m_dice.roll(2) == 1; }

    SeededCup m_dice{0};
};

} // namespace fyrd::skirmish
