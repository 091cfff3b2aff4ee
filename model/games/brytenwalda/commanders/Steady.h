#pragma once

#include "Deliberation.h"
#include "model/games/brytenwalda/battle/Commander.h"

namespace fyrd::brytenwalda {

/// Plays as a good club player would, one activation at a time, by what it has learnt in playing against itself.
class SteadyCommander : public Commander {
public:
    /// How well the commander uses what it knows.
    struct Temper {
        double temperature = 0.15; ///< See Chooser.
        bool overlooksThreats = false;
    };
    /// A newcomer doesn't see who else could charge him, and often picks the second best order or the wrong unit.
    static constexpr Temper green{4.5, true};

    SteadyCommander(const Battlefield &field, const Routes &routes, const Weights &weights);

    void setTemper(Temper temper);
    Chooser &chooser() { return m_chooser; }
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
    /// The best few \a orders for each of the best few \a units, the commander's own choice first. Its score is 0.
    QList<Option> ideasFor(const BattleState &state, int units, int orders);

private:
    struct Waiting {
        int unit;
        Features<OfUnit> features;
    };

    /// Offers the chooser the units that may act, and returns them in that order.
    SmallList<Waiting, 8> weighUnits(const Context &context, const Features<OfBattle> &battle);

    Staff m_staff;
    Chooser m_chooser;
    bool m_overlooksThreats = false;
};

} // namespace fyrd::brytenwalda
