#pragma once

#include "model/engine/play/Secrets.h"
#include "model/games/brytenwalda/battle/Commander.h"

namespace fyrd::brytenwalda {

class NoPeekingCommander final : public CommonNoPeeking<Commander> {
public:
    using CommonNoPeeking::CommonNoPeeking;

    std::optional<Action> raid(const BattleState &state, int unit) override
    {
        return inner().raid(viewOf(state, unit), unit);
    }
    bool seizesInitiative(const BattleState &state, Role side) override
    {
        return inner().seizesInitiative(asKnownTo(side, field(), state), side);
    }
    Reaction react(const BattleState &state, int target, int charger) override
    {
        return inner().react(viewOf(state, target), target, charger);
    }
    bool chargesOn(const BattleState &state, int unit) override { return inner().chargesOn(viewOf(state, unit), unit); }
    bool rerolls(int face) override { return inner().rerolls(face); }
    bool pursues(const BattleState &state, int unit) override { return inner().pursues(viewOf(state, unit), unit); }
};

} // namespace fyrd::brytenwalda
