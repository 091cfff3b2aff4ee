#include "tests/training/SelfPlay.h"

#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "tests/support/Skirmish.h"

#include <cmath>

namespace fyrd::test {

namespace {

/// The attacker's lead in what is left, as a share of what both sides began with.
double materialOf(const Battlefield &field, const BattleState &state)
{
    double lead = 0;
    double whole = 0;
    for (int unit = 0; unit < state.count(); ++unit) {
        const Recruit &recruit = field.recruits[unit];
        lead += (recruit.fresh.side == Role::Attacker ? 1 : -1) * recruit.priceWith(state.modelsLeft(unit))
                * (state.units[unit].fleeing ? 0.6 : 1);
        whole += recruit.price();
    }
    return lead / whole;
}

/// Whether the dice could matter much. This must be told before they are rolled, or leaving their luck in would bias
/// the rest.
bool isChancy(const Battlefield &field, const BattleState &state, const Action &action)
{
    const Formation &self = state.units[action.unit];
    int waiting = 0;
    for (int unit = 0; unit < state.count(); ++unit)
        waiting += state.isWaiting(unit);
    const bool attacks
        = action.target != nobody || (!action.order && deedWithoutOrder(field, state, action).target != nobody);
    return attacks || self.engaged || self.fleeing || waiting == 1 || taskOf(field, state, action.unit) != nobody
           || std::ranges::any_of(state.tokens, [&](const Token &token) {
                  return state.isOnTable(token)
                         && lengthOf(state.placeOf(token) - self.centre())
                                < self.profile.doubleMove() + self.box.radius();
              });
}

} // namespace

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
        m_side = state.toAct;
        return SteadyCommander::act(state);
    }

    Reaction react(const BattleState &state, int target, int charger) override
    {
        m_side = state.units[target].side;
        reactions << Answer{target, charger, SteadyCommander::react(state, target, charger)};
        return reactions.back().reaction;
    }

    struct Answer {
        int target;
        int charger;
        Reaction reaction;
    };
    Experience experience;
    QList<Answer> reactions; ///< Those of the latest activation.

private:
    void note(const Chooser::Choice &choice, Role side)
    {
        if (!experience.moments.empty() && std::ssize(choice.options) > choice.policy.weights.width())
            experience.lessons.push_back({&choice.policy,
                                          {choice.situation.begin(), choice.situation.end()},
                                          {choice.options.begin(), choice.options.end()},
                                          choice.chosen,
                                          side,
                                          experience.moments.size() - 1});
    }

    Role m_side = Role::Attacker;
};

/// Stands in for the pupil when an activation is played again with other dice. It reacts as the pupil did, since the
/// worth of that choice would otherwise be taken for luck.
class TrainingGround::Understudy final : public SteadyCommander {
public:
    Understudy(const PreparedBattlefield &prepared, const Weights &weights, const Pupil &pupil)
        : SteadyCommander(prepared.field(), prepared.routes(), weights)
        , m_pupil(pupil)
    {
    }

    Reaction react(const BattleState &state, int target, int charger) override
    {
        for (const Pupil::Answer &answer : m_pupil.reactions) {
            if (answer.target == target && answer.charger == charger)
                return answer.reaction;
        }
        return SteadyCommander::react(state, target, charger);
    }

private:
    const Pupil &m_pupil;
};

struct TrainingGround::Step {
    /// How a position stands for the attacker.
    struct Judgement {
        double chance = 0;
        double material = 0;
    };

    Judgement before;
    Judgement expected;
};

TrainingGround::TrainingGround(const Scenario &scenario, const Weights &weights)
    : m_prepared(preparedFor(scenario))
    , m_pupil(new Pupil(*m_prepared, weights))
    , m_commander(m_prepared->keptInTheDark(std::unique_ptr<Commander>(m_pupil)))
    , m_understudy(std::make_unique<Understudy>(*m_prepared, weights, *m_pupil))
{
}

TrainingGround::Step TrainingGround::take(const Action &action, BattleState &state, ByRole<Commander *> commanders,
                                          quint64 seed)
{
    const Battlefield &field = m_prepared->field();
    std::vector<Moment> &moments = m_pupil->experience.moments;
    Step step{{moments.back().chance, materialOf(field, state)}};
    const std::optional<BattleState> before = isChancy(field, state, action) ? std::optional(state) : std::nullopt;
    const auto playWith = [&](BattleState &played, int number) {
        EvenCup dice(seed, number);
        Play play{field, played, dice, commanders};
        activate(play, action);
    };
    m_pupil->reactions.clear();
    playWith(state, 0);
    const Prospects prospects(Context(m_pupil->staff(), state, state.toAct));
    moments.push_back({prospects, state.conclusion ? winningChance(m_pupil->staff(), state)
                                                   : prospects.chance(m_pupil->staff().weights.chance)});
    step.expected = {moments.back().chance, materialOf(field, state)};
    if (!before)
        return step;

    for (const Role side : {Role::Attacker, Role::Defender})
        commanders[side] = commanders[side] == m_commander.get() ? m_understudy.get() : commanders[side];
    for (int number = 1; number < EvenCup::tries; ++number) {
        BattleState other = *before;
        playWith(other, number);
        step.expected.chance += other == state ? moments.back().chance : winningChance(m_pupil->staff(), other);
        step.expected.material += materialOf(field, other);
    }
    step.expected = {step.expected.chance / EvenCup::tries, step.expected.material / EvenCup::tries};
    return step;
}

Experience TrainingGround::play(quint64 seed, double temperature, bool spars)
{
    SeededCup dice(seed);
    ByRole<Commander *> commanders{m_commander.get(), m_commander.get()};
    const std::unique_ptr<Commander> partner
        = spars && dice.roll(16) == 1
              ? m_prepared->commander(dice.roll(2) == 1 ? CommanderKind::Hold : CommanderKind::Rush)
              : nullptr;
    if (partner)
        commanders[dice.roll(2) == 1 ? Role::Attacker : Role::Defender] = partner.get();
    m_pupil->setTemper({temperature});
    m_pupil->begin(SeededCup::branch(seed, 0));
    m_understudy->begin(SeededCup::branch(seed, 1));

    BattleState state = m_prepared->field().opening;
    Play opening{m_prepared->field(), state, dice, commanders};
    beginBattle(opening);
    const Prospects prospects(Context(m_pupil->staff(), state, state.toAct));
    m_pupil->experience.moments.push_back({prospects, prospects.chance(m_pupil->staff().weights.chance)});
    std::vector<Step> steps;
    while (!state.conclusion)
        steps.push_back(
            take(commanders[state.toAct]->act(state), state, commanders, SeededCup::branch(seed, steps.size() + 2)));
    Experience experience = std::exchange(m_pupil->experience, {});
    experience.moments.pop_back();

    // What followed each step is summed, the nearer counting more: TD(lambda). A battle that is as good as over would
    // teach nothing, so losses count a little for themselves.
    const auto whatFollowed = [&](double lambda, double worthOfMaterial) {
        std::vector<double> sums(steps.size());
        double sum = 0;
        for (size_t index = steps.size(); index-- > 0;) {
            const auto &[before, expected] = steps[index];
            sums[index] = sum = lambda * sum + expected.chance - before.chance
                                + worthOfMaterial * (expected.material - before.material);
        }
        return sums;
    };
    // A job takes turns to pay off, where an order pays off soon. The chances are for battles between equals, so
    // against a fixed commander the result counts for more.
    constexpr double worthOfLosses = 0.3;
    const std::vector<double> far = whatFollowed(0.98, worthOfLosses);
    const std::vector<double> near = partner ? far : whatFollowed(0.95, worthOfLosses);
    const Weights &weights = m_pupil->staff().weights;
    for (Lesson &lesson : experience.lessons) {
        const double advantage
            = (lesson.policy == &weights.jobs || lesson.policy == &weights.quarries ? far : near)[lesson.moment];
        lesson.advantage = lesson.side == Role::Attacker ? advantage : -advantage;
    }
    const std::vector<double> errors = whatFollowed(0.97, 0);
    for (size_t index = 0; index < steps.size(); ++index)
        experience.moments[index].hindsight = experience.moments[index].chance + errors[index];
    if (partner)
        experience.moments.clear();
    else
        m_share = std::lerp(m_share, winningChance(m_pupil->staff(), state), 0.06);
    return experience;
}

} // namespace fyrd::test
