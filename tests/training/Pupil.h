#pragma once

#include "Gradient.h"
#include "model/games/brytenwalda/commanders/Steady.h"

namespace fyrd::test {

using namespace brytenwalda;

/// A steady commander who plays both sides, tries the options that he didn't take, and notes what he could learn.
class Pupil final : public SteadyCommander {
public:
    /// How a position stands for the attacker.
    struct Worth {
        double chance = 0;
        double material = 0; ///< His lead in what is left, as a share of what both sides began with.
    };
    /// A chance that was judged, and the step of the workings that found it, if that was kept.
    struct Judgement {
        double chance = 0;
        std::optional<int> step;
    };

    using SteadyCommander::SteadyCommander;

    void begin(quint64 seed) override;
    Reaction react(const BattleState &state, int target, int charger) override;

    Judgement judge(const BattleState &state, bool keepsWorkings);
    /// Tries a few of the units that could act, and a few of the orders for one of them.
    void study(const BattleState &state, quint64 seed);
    /// Plays an activation at a \a temperature. If its dice could matter much, returns the attacker's
    /// chance before they were rolled.
    std::optional<double> takeStep(BattleState &state, double temperature, quint64 seed);

    /// Asks for the score that a \a step found to be higher, in proportion to \a slope.
    void correct(int step, double slope) { m_corrections.emplace_back(step, slope); }
    /// Adds the gradient of all the corrections in this battle.
    void addGradient(Gradient &gradient, const Mirror &mirror);

private:
    /// An option, and what it was found to be worth to the side that had it.
    struct Trial {
        Liking liking;
        double worth;
    };
    /// A charge that its target could have fled from.
    struct Dilemma {
        int target;
        std::array<Liking, 2> likings;
    };

    /// Does \a work with its steps noted and kept.
    template<typename Work>
    auto noting(Work work);
    BattleState knownIn(const BattleState &state) const;
    /// Plays \a action with one of the six sets of dice that \a seed has.
    BattleState after(BattleState state, const Action &action, quint64 seed, int number);
    Worth worthOf(const BattleState &state);
    Worth worthAfter(const BattleState &state, const Action &action, quint64 seed);
    double worthTo(Role side, const BattleState &state, const Action &action, quint64 seed);
    void studyFlight(const BattleState &state, const Action &action, const Dilemma &dilemma, quint64 seed);
    void learn(std::span<const Trial> trials);

    std::vector<std::pair<int, double>> m_corrections;
    std::vector<std::pair<BattleState, Worth>>
        m_judged; ///< The positions of this activation, since many come up again.
    bool m_notesDilemma = false;
    std::optional<Dilemma> m_dilemma;
    std::optional<std::pair<int, Reaction>> m_forcedReaction; ///< A unit, and what it must do if it is charged.
};

} // namespace fyrd::test
