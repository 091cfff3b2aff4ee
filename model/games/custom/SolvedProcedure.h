#pragma once

#include "model/game/DiceScript.h"
#include "model/odds/Procedure.h"
#include "model/skirmish/rules/Attack.h"

#include <QCache>

#include <mutex>

namespace fyrd::custom {

/// All that the engine can tell a dice program.
struct Situation {
    std::array<const skirmish::Fighter *, 2> sides{}; ///< The actor first. A roll by one unit has no second.
    std::optional<int> distance;
    std::optional<bool> cover;
    int lost = 0;
    int dealt = 0;
    skirmish::Order order = skirmish::Order::Stand; ///< What the unit rolls to be allowed to do.

    static Situation of(const skirmish::Attack &attack)
    {
        return {{&attack.actor, &attack.target}, attack.distance, attack.cover};
    }
};

/// What a program says in one situation.
struct Solution {
    /// The chance of an actor's and a target's losses together.
    struct Pair {
        int actor;
        int target;
        double chance;
    };

    double success = 0;
    Distribution outcomes; ///< By their places in the procedure, from 0.
    std::array<Distribution, 2> losses; ///< Of an attack, from 0 to the most that a unit can have.
    std::vector<Pair> pairs; ///< Empty if the two are drawn apart.
};

/// A procedure whose program is solved once for each situation that it can tell apart. Any thread may ask, and the
/// memory is bounded: the answers that were used longest ago make room.
class SolvedProcedure {
public:
    /// The \a procedure must be scripted. The \a stats are in the order of a troop's figures.
    SolvedProcedure(Procedure procedure, const QStringList &stats);

    const Procedure &procedure() const { return m_procedure; }
    bool readsDistance() const;
    bool readsDealt() const;

    /// Throws a Breakdown that names the line and the situation, if the program fails or is too slow.
    std::shared_ptr<const Solution> solve(const Situation &situation, const std::stop_token &stop = {}) const;
    /// The same situation, as the procedure's form would be filled in.
    QHash<QString, InputValue> inputsFor(const Situation &situation) const;

private:
    enum class Source {
        Uphill,
        Moved,
        Shaken,
        Started,
        Wounds,
        Lost,
        Dealt,
        Models,
        Distance,
        Cover,
        Moving,
        Shooting,
        Charging,
        Default,
        Stat
    };

    /// A variable of the program, and where its value comes from.
    struct Slot {
        QString variable;
        Source source = Source::Default;
        int side = 0;
        int stat = 0;
        const Input *input = nullptr; ///< Null for a stat.
        int least = std::numeric_limits<int>::min();
        int most = std::numeric_limits<int>::max();
        int usual = 0;

        int valueIn(const Situation &situation) const;
    };

    using Values = SmallList<int, 24>;

    Slot slotOf(const Input &input) const;
    Result<Solution> solveAfresh(const Values &values, const std::stop_token &stop) const;
    QString describe(const Situation &situation, const Values &values) const;

    Procedure m_procedure;
    QStringList m_stats;
    std::vector<Slot> m_inputs;
    std::vector<Slot> m_read; ///< The inputs and the stats that the program mentions.
    mutable std::mutex m_lock;
    mutable QCache<Values, std::shared_ptr<const Solution>> m_solutions;
};

} // namespace fyrd::custom
