#pragma once

#include "CommonWatcher.h"
#include "model/dice/DiceCup.h"
#include "model/engine/play/Breakdown.h"
#include "model/engine/play/CommonRecorder.h"
#include "model/game/Calibration.h"

#include <atomic>
#include <mutex>

namespace fyrd {

/// A battlefield that hands out matches, for any game. The game's subclass has the commanders and the judge.
template<typename Play>
class CommonBattle : public PreparedBattle {
public:
    using Field = Play::Field;
    using State = Play::State;
    using Commander = Play::Commander;
    using Observer = Play::Observer;
    using Watcher = CommonWatcher<Field, Observer>;
    /// Gives the attacker's chance of winning, a draw counting half. One judge serves one thread.
    using Judge = std::function<double(const State &)>;

    explicit CommonBattle(Field field)
        : m_field(std::move(field))
    {
    }

    const Field &field() const { return m_field; }
    virtual const Atlas &atlasFor(int unit) const = 0;
    /// A commander whose thinking may be slow gives up once \a stop is requested.
    virtual std::unique_ptr<Commander> commander(CommanderKind kind, const std::stop_token &stop) const = 0;
    virtual Judge judge(const Calibration &calibration) const = 0;

    /// What suits the winning chance to this table. The first call takes up to half a second.
    const Calibration &calibration() const
    {
        std::call_once(m_calibrating, [this] { m_calibration = Calibration::fittedTo(trialCourses()); });
        return m_calibration;
    }

    /// Plays a whole battle, unless it is stopped or breaks down, and returns its last state.
    State play(ByRole<Commander *> commanders, quint64 seed, Observer *observer = nullptr,
               const std::stop_token &stop = {}) const
    {
        // The commanders' chance is their own, so that they can't foresee the dice.
        SeededCup dice(SeededCup::branch(seed, 0));
        commanders.attacker->begin(SeededCup::branch(seed, 1));
        commanders.defender->begin(SeededCup::branch(seed, 2));
        State state = m_field.opening;
        Play play{m_field, state, dice, commanders, observer};
        try {
            beginBattle(play);
            while (!state.conclusion && !stop.stop_requested())
                activate(play, commanders[state.toAct]->act(state));
        } catch (const Breakdown &breakdown) {
            keep(breakdown.fault);
        }
        return state;
    }

    QList<BattleUnit> battleUnits() const final { return {m_field.roster.begin(), m_field.roster.end()}; }
    QList<BattleGoalName> goalNames() const final
    {
        QList<BattleGoalName> names;
        for (const BattleGoal &goal : m_field.goals) {
            if (m_field.hasOwnGoals)
                names << BattleGoalName{goal.id, goal.role, goal.title.isEmpty() ? goal.way : goal.title};
        }
        return names;
    }
    QStringList ignored() const final { return m_field.ignored; }
    QString fault() const final { return m_hasFault ? m_fault : QString(); }
    int lastTurn() const final { return m_field.lastTurn; }
    QList<GoalPlace> goalPlaces() const final
    {
        const QList<WatchedPlace> all = watchedPlaces();
        return {all.begin(), all.end()};
    }
    QString wayOfWinning(const Ending &ending) const final { return describeWayOfWinning(m_field, ending); }
    std::unique_ptr<Match> match(ByRole<CommanderKind> commanders, std::stop_token stop) const final
    {
        return std::make_unique<CommanderMatch>(*this, commanders, std::move(stop));
    }

protected:
    virtual std::unique_ptr<Watcher> watcher(QList<WatchedPlace> places) const = 0;

private:
    class CommanderMatch;

    QList<WatchedPlace> watchedPlaces() const
    {
        return watchedPlacesOf(
            m_field, m_field.opening,
            {[this](int unit, int goal) { return atlasFor(unit).toGoal(m_field.opening, goal); },
             [this](int unit, int token) { return atlasFor(unit).toToken(m_field.opening, token); }});
    }

    /// How the chance went in some battles between steady commanders. The larger the armies, the fewer there are.
    QList<Course> trialCourses() const
    {
        constexpr int mostBattles = 160;
        constexpr qint64 mostWork = 200'000; // The work is counted as the square of the number of units, for each turn.
        constexpr quint64 seed = 0xca11b8a7e; // No simulation that a user asks for is likely to have these seeds.
        const ByRole<std::unique_ptr<Commander>> commanders{commander(CommanderKind::Steady, {}),
                                                            commander(CommanderKind::Steady, {})};
        const Judge chanceOf = judge({});
        const std::unique_ptr<Watcher> looker = watcher({});
        std::stop_source tiring;
        qint64 work = 0;
        looker->judge = [&](const State &state) {
            work += qint64(state.count()) * state.count();
            if (work > mostWork)
                tiring.request_stop();
            return chanceOf(state);
        };
        QList<Course> courses;
        while (courses.size() < mostBattles) {
            const State last = play({commanders.attacker.get(), commanders.defender.get()},
                                    SeededCup::branch(seed, courses.size()), looker.get(), tiring.get_token());
            if (!last.conclusion)
                break;
            courses << Course{looker->notes().notesOn({}).chances, last.conclusion->scoreOf(Role::Attacker)};
        }
        return courses;
    }

    /// Only the first fault is kept.
    void keep(const QString &fault) const
    {
        if (fault.isEmpty())
            return;
        std::call_once(m_failing, [&] { m_fault = fault; });
        m_hasFault = true;
    }

    Field m_field;
    mutable std::once_flag m_calibrating;
    mutable Calibration m_calibration;
    mutable std::once_flag m_failing;
    mutable QString m_fault;
    mutable std::atomic<bool> m_hasFault = false;
};

template<typename Play>
class CommonBattle<Play>::CommanderMatch final : public Match {
public:
    CommanderMatch(const CommonBattle &battle, ByRole<CommanderKind> kinds, std::stop_token stop)
        : m_battle(battle)
        , m_attacker(battle.commander(kinds.attacker, stop))
        , m_defender(kinds.defender == kinds.attacker ? m_attacker : battle.commander(kinds.defender, stop))
        , m_stop(std::move(stop))
    {
    }

    PlayedBattle play(quint64 seed) override { return playThrough(seed, nullptr); }

    WatchedBattle watch(quint64 seed) override
    {
        if (!m_watcher) {
            m_watcher = m_battle.watcher(m_battle.watchedPlaces());
            m_judge = m_battle.judge({});
        }
        // The chances are slow to judge, and a sample of the battles tells as much.
        m_watcher->judge = seed % 4 == 0 ? Judge(std::cref(m_judge)) : Judge();
        return m_watcher->notes().notesOn(playThrough(seed, m_watcher.get()));
    }

    BattleAccount tell(quint64 seed) override
    {
        CommonRecorder<Field, Observer> recorder(m_battle.field(), m_battle.judge(m_battle.calibration()));
        playThrough(seed, &recorder);
        return recorder.account();
    }

private:
    PlayedBattle playThrough(quint64 seed, Observer *observer)
    {
        const State state = m_battle.play({m_attacker.get(), m_defender.get()}, seed, observer, m_stop);
        PlayedBattle result{state.conclusion.value_or(Conclusion()), state.turn};
        for (int unit = 0; unit < state.count(); ++unit)
            result.modelsLeft << state.modelsLeft(unit);
        for (int goal = 0; m_battle.field().hasOwnGoals && goal < state.goals.size(); ++goal)
            result.goals << state.goals[goal];
        result.points = pointsOf(m_battle.field(), state);
        return result;
    }

    const CommonBattle &m_battle;
    // One commander plays both sides if he can, since he then works out the odds of each fight only once.
    std::shared_ptr<Commander> m_attacker;
    std::shared_ptr<Commander> m_defender;
    std::stop_token m_stop;
    std::unique_ptr<Watcher> m_watcher;
    Judge m_judge;
};

} // namespace fyrd
