#pragma once

#include "Context.h"
#include "model/games/brytenwalda/battle/Commander.h"

namespace fyrd::brytenwalda {

/// Plays as a decent club player would, weighing what each order would gain, one activation at a time.
class SteadyCommander : public Commander {
public:
    SteadyCommander(const Battlefield &field, const Routes &routes);

    Box deploy(const BattleState &state, int unit, std::span<const Box> places) override;
    std::optional<Action> raid(const BattleState &state, int unit) override;
    bool seizesInitiative(const BattleState &state, Role side) override;
    Action act(const BattleState &state) override;
    Reaction react(const BattleState &state, int target, int charger) override;
    bool chargesOn(const BattleState &, int) override { return false; }
    bool pursues(const BattleState &state, int winner) override;
    bool leaves(const BattleState &state, int unit, Edge edge) override;
    bool takes(const BattleState &state, int unit, int token) override;

protected:
    Context contextFor(const BattleState &state, Role side);
    /// How much \a unit has to gain by acting at once. Negative for a unit that had better wait.
    static double promptnessOf(const Context &context, int unit);

private:
    const Routes &m_routes;
    FightEvaluator m_evaluator;
};

} // namespace fyrd::brytenwalda
