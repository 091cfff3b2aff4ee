#include "tests/training/SelfPlay.h"

#include "tests/support/Skirmish.h"

#include <cmath>

namespace fyrd::test {

class TrainingGround::Pupil final : public SteadyCommander {
public:
    Pupil(const PreparedBattlefield &prepared, const Weights &weights)
        : SteadyCommander(prepared.field(), prepared.routes(), weights)
    {
        chooser().onChoice = [this](const Chooser::Choice &choice) { note(choice, m_side); };
        for (const Role side : {Role::Attacker, Role::Defender})
            staff().planners[side].onChoice = [this, side](const Chooser::Choice &choice) { note(choice, side); };
    }

    Action act(const BattleState &state) override
    {
        const Prospects prospects(Context(staff(), state, state.toAct));
        experience.moments.push_back({prospects, prospects.chance(staff().weights.chance)});
        m_side = state.toAct;
        return SteadyCommander::act(state);
    }

    Reaction react(const BattleState &state, int target, int charger) override
    {
        m_side = state.units[target].side;
        return SteadyCommander::react(state, target, charger);
    }

    Experience experience;

private:
    void note(const Chooser::Choice &choice, Role side)
    {
        if (!experience.moments.empty() && std::ssize(choice.options) > choice.network.optionFeatures())
            experience.lessons.push_back({&choice.network,
                                          {choice.situation.begin(), choice.situation.end()},
                                          {choice.options.begin(), choice.options.end()},
                                          choice.chosen,
                                          side,
                                          experience.moments.size() - 1});
    }

    Role m_side = Role::Attacker;
};

TrainingGround::TrainingGround(const Scenario &scenario, const Weights &weights)
    : m_prepared(preparedFor(scenario))
    , m_pupil(new Pupil(*m_prepared, weights))
    , m_commander(m_prepared->keptInTheDark(std::unique_ptr<Commander>(m_pupil)))
{
}

Experience TrainingGround::play(quint64 seed, double temperature, bool spars)
{

    SeededCup dice(seed);
    ByRole<Commander *> commanders{m_commander.get(), m_commander.get()};
    const std::unique_ptr<Commander> partner
        = spars && dice.roll(12) == 1
              ? m_prepared->commander(dice.roll(2) == 1 ? CommanderKind::Hold : CommanderKind::Rush)
              : nullptr;
    if (partner)
        commanders[dice.roll(2) == 1 ? Role::Attacker : Role::Defender] = partner.get();

    m_pupil->setTemper({temperature});
    const BattleState end = m_prepared->play(commanders, seed);
    Experience experience = std::exchange(m_pupil->experience, {});

    // Each moment is judged by those after it, the nearer counting more: TD(lambda). The judgements are of battles
    // between equals, so against a fixed commander the result counts for more.
    const double lambdaOfChoices = partner ? 0.95 : 0.88;
    constexpr double lambdaOfChances = 0.96;
    std::vector<double> advantages(experience.moments.size());
    double forChoices = winningChance(m_pupil->staff(), end);
    double forChances = forChoices;
    for (size_t index = advantages.size(); index-- > 0;) {
        Moment &moment = experience.moments[index];
        advantages[index] = forChoices - moment.chance;
        moment.hindsight = forChances;
        forChoices = std::lerp(moment.chance, forChoices, lambdaOfChoices);
        forChances = std::lerp(moment.chance, forChances, lambdaOfChances);
    }
    for (Lesson &lesson : experience.lessons) {
        // A job takes turns to pay off, where an order pays off soon.
        const Moment &moment = experience.moments[lesson.moment];
        const double advantage = lesson.network == &m_pupil->staff().weights.jobs ? moment.hindsight - moment.chance
                                                                                  : advantages[lesson.moment];
        lesson.advantage = lesson.side == Role::Attacker ? advantage : -advantage;
    }
    if (partner)
        experience.moments.clear();
    else
        m_share = std::lerp(m_share, winningChance(m_pupil->staff(), end), 0.1);
    return experience;
}

} // namespace fyrd::test
