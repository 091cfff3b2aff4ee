#pragma once

#include "Deliberation.h"

namespace fyrd::skirmish {

/// Plays a game that it has never seen, one activation at a time, by the exact odds of its attacks.
class SteadyCommander : public Commander {
public:
    /// How well the commander uses what it knows.
    struct Temper {
        double temperature = 0.003; ///< See Chooser.
        bool overlooksThreats = false;
    };

    /// A newcomer doesn't see who could attack him, and often picks the second best order or the wrong unit.
    static constexpr Temper green{0.09, true};

    explicit SteadyCommander(Staff staff);

    void setTemper(Temper temper);
    Staff &staff() { return m_staff; }

    void begin(quint64 seed) override;
    Box deploy(const BattleState &state, int unit, std::span<const Box> places) override;
    Action act(const BattleState &state) override;
    bool leaves(const BattleState &state, int unit, Edge edge) override;
    bool takes(const BattleState &state, int unit, int token) override;
    bool evades(const BattleState &state, int unit, int charger) override;

    /// The best few \a orders for each of the best few \a units, the commander's own choice first. Its score is 0.
    QList<Option> ideasFor(const BattleState &state, int units, int orders);

private:
    /// The jobs are kept until a turn ends, a unit comes or goes, a token changes hands or a goal is met.
    struct Plan {
        std::optional<size_t> occasion; ///< A hash of those things.
        Jobs jobs;
    };

    struct Waiting {
        int unit;
        double stake; ///< What would be lost if the unit didn't act.
        double priority;
    };

    std::optional<Job> jobOf(const Outlook &outlook, int unit);
    /// The units that may act, the most pressing first.
    SmallList<Waiting, 8> rankUnits(const Outlook &outlook);
    /// The best comes first.
    SmallList<Option, 32> optionsOf(const Outlook &outlook, const SmallList<Waiting, 8> &waiting, int place);

    Staff m_staff;
    Chooser m_chooser;
    bool m_overlooksThreats = false;
    ByRole<Plan> m_plans;
};

} // namespace fyrd::skirmish
