#include "Pupil.h"

#include "model/engine/play/Secrets.h"
#include "model/games/brytenwalda/battle/Goals.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/commanders/Instincts.h"
#include "model/games/brytenwalda/commanders/WinningChance.h"

#include <numeric>

namespace fyrd::test {

namespace {

constexpr qsizetype unitsTried = 3;
constexpr qsizetype ordersTried = 5;
/// The options to try are picked at this temperature, so that they aren't only the favourites.
constexpr double curiosity = 2.5;
/// A battle that is as good as over would teach nothing, so losses count a little for themselves.
constexpr double worthOfMaterial = 0.15;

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

template<typename Work>
auto Pupil::noting(Work work)
{
    Workings &workings = staff().workings;
    workings.notesSteps = true;
    const auto result = work();
    workings.keep();
    workings.notesSteps = false;
    return result;
}

void Pupil::begin(quint64 seed)
{
    SteadyCommander::begin(seed);
    staff().workings.release();
    m_corrections.clear();
    m_judged.clear();
}

Reaction Pupil::react(const BattleState &state, int target, int charger)
{
    if (m_forcedReaction && m_forcedReaction->first == target)
        return m_forcedReaction->second;
    if (std::exchange(m_notesDilemma, false)) {
        const auto weigh
            = [&] { return weighFlight(Context(staff(), state, state.units[target].side), target, charger); };
        if (const auto likings = noting(weigh))
            m_dilemma = {target, *likings};
    }
    return SteadyCommander::react(state, target, charger);
}

Pupil::Judgement Pupil::judge(const BattleState &state, bool keepsWorkings)
{
    if (!keepsWorkings || state.conclusion)
        return {worthOf(state).chance};
    const Liking logOdds = noting([&] { return logOddsOf(Context(staff(), state, state.toAct)); });
    return {chanceAt(logOdds), logOdds.step};
}

BattleState Pupil::knownIn(const BattleState &state) const
{
    return asKnownTo(state.toAct, field(), state);
}

BattleState Pupil::after(BattleState state, const Action &action, quint64 seed, int number)
{
    EvenCup dice(seed, number);
    Play play{field(), state, dice, {this, this}};
    activate(play, action);
    return state;
}

Pupil::Worth Pupil::worthOf(const BattleState &state)
{
    for (const auto &[judged, worth] : m_judged) {
        if (judged == state)
            return worth;
    }
    return m_judged.emplace_back(state, Worth{winningChance(staff(), state), materialOf(field(), state)}).second;
}

Pupil::Worth Pupil::worthAfter(const BattleState &state, const Action &action, quint64 seed)
{
    const int tries = action.order || isChancy(field(), state, action) ? EvenCup::tries : 1;
    Worth mean;
    for (int number = 0; number < tries; ++number) {
        const Worth worth = worthOf(after(state, action, seed, number));
        mean.chance += worth.chance / tries;
        mean.material += worth.material / tries;
    }
    return mean;
}

double Pupil::worthTo(Role side, const BattleState &state, const Action &action, quint64 seed)
{
    const Worth worth = worthAfter(state, action, seed);
    return (side == Role::Attacker ? 1 : -1) * (worth.chance + worthOfMaterial * worth.material);
}

void Pupil::learn(std::span<const Trial> trials)
{
    // Only the differences between the options matter. A great error counts no more than a large one, since it is
    // often luck.
    constexpr double greatestError = 0.04;
    constexpr double emphasis = 0.3;
    SmallList<double, 8> errors;
    for (const Trial &trial : trials)
        errors << trial.worth - chancePerPoint * trial.liking.learnt;
    const auto centre = [&errors] {
        const double mean = std::accumulate(errors.begin(), errors.end(), 0.0) / double(errors.size());
        for (double &error : errors)
            error -= mean;
    };
    centre();
    for (double &error : errors)
        error = std::clamp(error, -greatestError, greatestError);
    centre();
    for (qsizetype index = 0; index < errors.size(); ++index)
        correct(trials[index].liking.step, emphasis * errors[index]);
}

void Pupil::study(const BattleState &state, quint64 seed)
{
    const BattleState known = knownIn(state);
    SmallList<Option, 8> orders;
    SmallList<Action, 8> choices; // The commander's own, for each of the units.
    std::optional<Context> context;
    const WaitingUnits units = noting([&] {
        setTemper({curiosity});
        const WaitingUnits ranked = rankUnits(context.emplace(staff(), known, state.toAct), unitsTried);
        rankOrders(*context, ranked.front(), [&](const Option &option) {
            if (option.liking.step >= 0)
                orders << option;
            return orders.size() < ordersTried;
        });
        return ranked;
    });
    setTemper({});
    for (qsizetype index = 0; units.size() > 1 && index < units.size(); ++index)
        choices << firstChoice(*context, units[index]);
    context.reset();

    SmallList<Trial, 8> trials;
    for (qsizetype index = 0; orders.size() > 1 && index < orders.size(); ++index)
        trials << Trial{orders[index].liking, worthTo(state.toAct, state, orders[index].action, seed)};
    learn(trials);

    trials.clear();
    for (qsizetype index = 0; index < choices.size(); ++index)
        trials << Trial{units[index].liking, worthTo(state.toAct, state, choices[index], seed)};
    learn(trials);
    for (qsizetype index = 0; index < trials.size(); ++index)
        trials[index].liking = units[index].atAGlance;
    if (units.front().atAGlance.step >= 0)
        learn(trials);
}

void Pupil::studyFlight(const BattleState &state, const Action &action, const Dilemma &dilemma, quint64 seed)
{
    const Formation &self = state.units[dilemma.target];
    SmallList<Trial, 2> trials;
    for (const Reaction reaction : {standingReaction(self), fleeingReaction(self)}) {
        m_forcedReaction = {dilemma.target, reaction};
        trials << Trial{dilemma.likings[trials.size()], worthTo(self.side, state, action, seed)};
    }
    m_forcedReaction.reset();
    learn(trials);
}

std::optional<double> Pupil::takeStep(BattleState &state, double temperature, quint64 seed)
{
    setTemper({temperature});
    const Action action = act(knownIn(state));
    m_notesDilemma = true;
    BattleState next = after(state, action, seed, 0);
    m_notesDilemma = false;

    m_judged.clear();
    const auto chance
        = isChancy(field(), state, action) ? std::optional(worthAfter(state, action, seed).chance) : std::nullopt;
    if (const std::optional<Dilemma> dilemma = std::exchange(m_dilemma, std::nullopt))
        studyFlight(state, action, *dilemma, seed);
    state = std::move(next);
    return chance;
}

void Pupil::addGradient(Gradient &gradient, const Mirror &mirror)
{
    std::vector<float> slopes(staff().workings.steps().size());
    for (const auto &[step, slope] : m_corrections)
        slopes[step] += float(slope);
    mirror.addGradient(gradient, staff().workings, slopes);
}

} // namespace fyrd::test
