#pragma once

#include "model/engine/play/CommonState.h"
#include "model/skirmish/rules/Attack.h"

#include <memory>

namespace fyrd::skirmish {

class Rules;

struct BattleState : CommonState<Formation, CommonRecord> {
    int lastFight = 0; ///< The last turn in which an attack was made.

    bool operator==(const BattleState &) const = default;
};

struct Battlefield : CommonField {
    const Rules *rules = nullptr;
    Style style;
    std::shared_ptr<const std::vector<Profile>> profiles; ///< The formations point into these, in any copy.
    std::vector<double> costs; ///< Of each whole unit.
    BattleState opening;

    Position positionOf(const BattleState &state) const
    {
        return {ground, style, {state.units.data(), size_t(state.count())}};
    }
};

/// A unit is lost in proportion to its wounds.
inline UnitFacts factsOf(const Battlefield &field, const BattleState &state, int unit)
{
    const Formation &self = state.units[unit];
    const CommonRecord &record = state.records[unit];
    const double cost = record.isUnknown ? 0 : field.costs[unit];
    const bool isLeft = state.modelsLeft(unit) > 0;
    return {.side = self.side,
            .box = self.box,
            .models = self.models,
            .modelsAway = record.modelsAway,
            .leftBy = record.leftBy,
            .cost = cost,
            .costLost = isLeft ? cost * (self.profile->wounds - self.wounds) / self.profile->wounds : cost,
            .isFleeing = self.shaken,
            .isUnknown = record.isUnknown};
}

} // namespace fyrd::skirmish
