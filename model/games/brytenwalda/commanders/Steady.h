#pragma once

#include "Deliberation.h"
#include "model/games/brytenwalda/battle/Commander.h"
#include "model/games/brytenwalda/rules/Charging.h"

#include <functional>

namespace fyrd::brytenwalda {

/// The reaction of a unit that would rather not stand.
Reaction fleeingReaction(const Formation &unit);

/// Plays as a good club player would, one activation at a time, by what it has learnt in playing against itself.
class SteadyCommander : public Commander {
public:
    /// How well the commander uses what it knows.
    struct Temper {
        double temperature = 0.15; ///< See Chooser.
        int mostFoes = Sketch::mostFoes; ///< See Staff.
    };
    /// A newcomer sees only the nearest of the enemy, and often picks the second best order or the wrong unit.
    static constexpr Temper green{6, 2};

    SteadyCommander(const Battlefield &field, const Routes &routes, const Weights &weights);

    void setTemper(Temper temper);

    Staff &staff() { return m_staff; }

    void begin(quint64 seed) override;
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
    struct Waiting {
        int unit;
        Liking atAGlance;
        Liking liking;
    };
    using WaitingUnits = SmallList<Waiting, 8>;

    /// The likeliest of the units that may act, up to \a mostLooks of them, in the order that the commander would pick
    /// them. A unit is left out if a glance puts it more than \a mostLag behind the first.
    WaitingUnits rankUnits(const Context &context, qsizetype mostLooks, double mostLag = never);
    /// Has \a take see the unit's options in the order that he would pick them, for as long as it returns true.
    void rankOrders(const Context &context, const Waiting &waiting, const std::function<bool(const Option &)> &take);
    Action firstChoice(const Context &context, const Waiting &waiting);
    /// How he likes to stand against a charge, and to flee; or nothing, if flight is out of the question.
    std::optional<std::array<Liking, 2>> weighFlight(const Context &context, int target, int charger);

private:
    /// Scores each unit without an impression of it, which is quick.
    static void glanceAt(const Context &context, WaitingUnits &units);
    /// Keeps the \a most that he would pick first, by that \a liking.
    void rank(WaitingUnits &units, Liking Waiting::*liking, qsizetype most);

    Staff m_staff;
    Chooser m_chooser;
};

} // namespace fyrd::brytenwalda
