#pragma once

#include "Action.h"
#include "model/engine/play/CommonCommander.h"
#include "model/games/brytenwalda/rules/Charging.h"
#include "model/games/brytenwalda/rules/Round.h"

namespace fyrd::brytenwalda {

/// The defaults are the fixed commanders' answers.
class Commander : public CommonCommander<Battlefield, Action> {
public:
    using CommonCommander::CommonCommander;

    /// The free march of a unit of Raiders, if it is to take it.
    virtual std::optional<Action> raid(const BattleState &, int /*unit*/) { return std::nullopt; }
    /// Whether to spend Relentless on this turn.
    virtual bool seizesInitiative(const BattleState &, Role /*side*/) { return false; }

    virtual Reaction react(const BattleState &, int /*target*/, int /*charger*/) { return Reaction::Stand; }
    /// Whether a charger whose target has escaped goes its full distance, or only half.
    virtual bool chargesOn(const BattleState &, int /*charger*/) { return true; }
    virtual bool rerolls(int face) { return isWorthRerolling(face); }
    virtual bool pursues(const BattleState &, int /*winner*/) { return true; }
};

} // namespace fyrd::brytenwalda
