#include "SelfPlay.h"

#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/SimpleCommanders.h"
#include "tests/support/Skirmish.h"

namespace fyrd::test {

TrainingGround::TrainingGround(const Scenario &scenario, const Weights &weights)
    : m_prepared(preparedFor(scenario))
    , m_pupil(m_prepared->field(), m_prepared->routes(), weights)
{
}

BattleState TrainingGround::opening(SeededCup &dice)
{
    const Battlefield &field = m_prepared->field();
    BattleState state = field.opening;
    Play play{field, state, dice, {&m_pupil, &m_pupil}};
    beginBattle(play);

    // People do things that the pupil never would, so now and then a fixed commander has one side for a few turns.
    if (dice.roll(8) == 1) {
        HoldCommander hold(field);
        RushCommander rush(field);
        Commander *&stranger = play.commanders[dice.roll(2) == 1 ? Role::Attacker : Role::Defender];
        stranger = dice.roll(2) == 1 ? static_cast<Commander *>(&hold) : &rush;
        playOn(play, dice.roll(5));
    }
    return state;
}

void TrainingGround::play(quint64 seed, const Method &method, const Mirror &mirror, Lessons &lessons)
{
    SeededCup dice(seed);
    m_pupil.begin(SeededCup::branch(seed, 0));
    BattleState state = opening(dice);

    // Most battles are left once they are as good as decided. Positions that follow each other are much alike, so
    // every other one is enough to learn from.
    const double foregone = dice.roll(4) == 1 ? -1 : 0.03;
    std::vector<Pupil::Judgement> judgements{m_pupil.judge(state, true)};
    std::vector<double> surprises;
    while (!state.conclusion && std::abs(judgements.back().chance - 0.5) < 0.5 - foregone) {
        const quint64 luck = SeededCup::branch(seed, judgements.size());
        if (dice.roll(method.studiesOneIn) == 1)
            m_pupil.study(state, ~luck);
        const std::optional<double> expected = m_pupil.takeStep(state, method.temperature, luck);
        const Pupil::Judgement next = m_pupil.judge(state, dice.roll(2) == 1);
        surprises.push_back(expected.value_or(next.chance) - judgements.back().chance);
        judgements.push_back(next);
    }

    // Each chance is corrected by the surprises that followed it, the nearer counting more: Sutton's TD(lambda).
    constexpr double turnsAhead = 1.5;
    const double lambda = 1 - 1 / (turnsAhead * state.count());
    const double result = judgements.back().chance;
    double error = 0;
    for (size_t index = surprises.size(); index-- > 0;) {
        error = lambda * error + surprises[index];
        if (const std::optional<int> step = judgements[index].step)
            m_pupil.correct(*step, error);
        lessons.error += std::pow(judgements[index].chance - result, 2);
        ++lessons.chances;
    }
    m_pupil.addGradient(lessons.gradient, mirror);
    m_share = std::lerp(m_share, result, 0.12);
}

} // namespace fyrd::test
