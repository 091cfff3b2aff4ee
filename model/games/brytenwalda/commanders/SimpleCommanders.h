#pragma once

#include "model/dice/DiceCup.h"
#include "model/games/brytenwalda/battle/Commander.h"

namespace fyrd::brytenwalda {

// The commanders that others are measured against. The play of the two fixed ones must never change.

/// Activates its units in the file's order, tries to rally those that flee, and lets those beyond command carry on.
class FixedCommander : public Commander {
public:
    using Commander::Commander;

    Action act(const BattleState &state) final;

private:
    /// \a unit is in command, and neither engaged nor fleeing.
    virtual Action orderFor(const BattleState &state, int unit) const = 0;
};

/// Shoots at the nearest target, and never moves.
class HoldCommander final : public FixedCommander {
public:
    using FixedCommander::FixedCommander;

private:
    Action orderFor(const BattleState &state, int unit) const override;
};

/// Makes straight for the nearest enemy, and charges whenever it can.
class RushCommander final : public FixedCommander {
public:
    using FixedCommander::FixedCommander;

private:
    Action orderFor(const BattleState &state, int unit) const override;
};

/// Does anything that is legal.
class RandomCommander final : public Commander {
public:
    using Commander::Commander;

    void begin(quint64 seed) override { m_dice = SeededCup(seed); }
    Box deploy(const BattleState &, int, std::span<const Box> places) override { return anyOf(places); }
    std::optional<Action> raid(const BattleState &state, int unit) override;
    bool seizesInitiative(const BattleState &, Role) override { return tossUp(); }
    Action act(const BattleState &state) override;
    Reaction react(const BattleState &state, int target, int charger) override;
    bool chargesOn(const BattleState &, int) override { return tossUp(); }
    bool rerolls(int) override { return tossUp(); }
    bool pursues(const BattleState &, int) override { return tossUp(); }
    bool leaves(const BattleState &, int, Edge) override { return tossUp(); }
    bool takes(const BattleState &, int, int) override { return tossUp(); }

private:
    bool tossUp() { return m_dice.roll(2) == 1; }

    template<typename List>
    typename List::value_type anyOf(const List &list)
    {
        return list[m_dice.roll(int(list.size())) - 1];
    }

    SeededCup m_dice{0};
};

} // namespace fyrd::brytenwalda
