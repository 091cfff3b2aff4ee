#include "model/games/brytenwalda/TrialCourses.h"

#include "model/games/brytenwalda/PreparedBattlefield.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"

#include <stop_token>

namespace fyrd::brytenwalda {

namespace {

constexpr int mostBattles = 160;
/// The work is counted as the square of the number of units, for each turn.
constexpr qint64 mostWork = 200'000;

class CourseObserver final : public Observer {
public:
    explicit CourseObserver(Staff &judge)
        : m_judge(judge)
    {
    }

    void open(const BattleState &) override { course = {}; }
    void record(const event::Any &event, const BattleState &state) override
    {
        if (!std::holds_alternative<event::TurnBegan>(event))
            return;
        course.chances << winningChance(m_judge, state);
        m_work += qint64(state.count()) * state.count();
        if (m_work > mostWork)
            tiring.request_stop();
    }

    Course course;
    std::stop_source tiring;

private:
    Staff &m_judge;
    qint64 m_work = 0;
};

} // namespace

QList<Course> trialCoursesOn(const PreparedBattlefield &prepared)
{
    // No simulation that a user asks for is likely to have these seeds.
    constexpr quint64 seed = 0xca11b8a7e;
    Staff judge = prepared.staff();
    CourseObserver observer(judge);
    const ByRole<std::unique_ptr<Commander>> commanders{prepared.commander(CommanderKind::Steady),
                                                        prepared.commander(CommanderKind::Steady)};
    QList<Course> courses;
    while (courses.size() < mostBattles) {
        const BattleState last
            = prepared.play({commanders.attacker.get(), commanders.defender.get()},
                            SeededCup::branch(seed, courses.size()), &observer, observer.tiring.get_token());
        if (!last.conclusion)
            break;
        courses << Course{observer.course.chances, winningChance(judge, last)};
    }
    return courses;
}

} // namespace fyrd::brytenwalda
