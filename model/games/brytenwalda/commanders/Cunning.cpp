#include "Cunning.h"

#include "GoalWeights.h"
#include "model/dice/DiceCup.h"
#include "model/games/brytenwalda/battle/Turns.h"
#include "model/games/brytenwalda/battle/Victory.h"

#include <bit>

namespace fyrd::brytenwalda {

namespace {

/// The activations that are imagined for one decision, with a dozen units on the table or fewer.
constexpr int imaginedActivations = 3200;
constexpr int turnsAhead = 2;
constexpr int unitsConsidered = 3;
constexpr int ideasPerUnit = 4;
/// How far the steady commander's opinion counts, beside the imagined futures.
constexpr double trustInSteady = 0.3;
constexpr double costOfDeparting = 5;
constexpr double worthOfVictory = 300;

/// How far the attacker is ahead, in solidus.
double standingOf(const Battlefield &field, const BattleState &state)
{
    const auto signOf = [](std::optional<Role> side) { return side == Role::Attacker ? 1 : side ? -1 : 0; };
    double standing = 0;
    for (int index = 0; index < state.count(); ++index) {
        Combatant unit = state.units[index];
        unit.models = state.modelsLeft(index);
        if (unit.models > 0)
            standing += signOf(state.units[index].side) * worthOf(unit) * (state.units[index].fleeing ? 0.5 : 1);
    }
    if (state.conclusion)
        return standing
               + signOf(state.conclusion->winner) * worthOfVictory
                     * (state.conclusion->reason == EndReason::Rout ? 1 : 4);

    const Armies armies = armiesOf(field, state);
    const ByRole<int> points = pointsOf(field, state);
    standing += worthOfVictory * (points.attacker - points.defender) / richestGoalOf(field, armies);

    // A token in hand, or a unit at work, is half of a goal.
    const GoalWeights weights = weightsOf(field, state, armies);
    for (int index = 0; index < weights.size(); ++index) {
        const BattleGoal &goal = field.goals[index];
        int underWay = goal.onlyServes() && state.isMet(index) ? 1 : 0;
        for (int unit = 0; unit < state.count(); ++unit) {
            const bool carries = goal.kind == Goal::Kind::Carry && wantsToken(goal, state.tokenOf(unit));
            const bool works
                = isWork(goal) && state.units[unit].models >= goal.leastModels && occupies(field, state, unit, goal);
            underWay = !goal.countsUnit[unit] ? underWay : works ? 1 : underWay + carries;
        }
        standing += worthOfVictory * signOf(goal.role) * underWay
                    * (state.isMet(index) && goal.onlyServes() ? 1 : weights[index]) / 2;
    }

    const double lateness = std::min(1.0, double(state.turn) / field.horizon);
    return standing + worthOfVictory * lateness * lateness * signOf(sideAhead(field, state));
}

/// Whether any unit could come to blows within the turns that are imagined. Until then, all futures look alike.
bool isJoined(const BattleState &state)
{
    return std::ranges::any_of(state.units, [&](const Formation &unit) {
        const double reach
            = std::max(unit.profile.range(), unit.profile.doubleMove()) + 2.0 * unit.profile.doubleMove();
        return unit.isOnTable() && std::ranges::any_of(state.units, [&](const Formation &other) {
                   return other.isEnemyOf(unit) && unit.box.mayBeWithin(other.box, reach);
               });
    });
}

} // namespace

CunningCommander::CunningCommander(const Battlefield &field, const Routes &routes)
    : SteadyCommander(field, routes)
    , m_understudy(field, routes)
{
}

QList<Option> CunningCommander::ideasFor(const BattleState &state)
{
    const Context context = contextFor(state, state.toAct);
    QList<std::pair<double, int>> units;
    for (const int unit : state.waitingUnits())
        units.emplace_back(-promptnessOf(context, unit), unit);
    std::ranges::sort(units);

    QList<Option> ideas;
    for (const auto &[tardiness, unit] : units.mid(0, unitsConsidered)) {
        const Options options = bestOptions(context, unit, ideasPerUnit);
        for (const Option &option : options)
            ideas << Option{option.action, trustInSteady * (option.value - options.front().value)
                                               - (ideas.isEmpty() ? 0.0 : costOfDeparting)};
    }
    return ideas;
}

double CunningCommander::playOut(const BattleState &state, const Action &action, quint64 seed)
{
    BattleState future = state;
    SeededCup dice(seed);
    Play play{field(), future, dice, {&m_understudy, &m_understudy}};
    const int last = state.turn + turnsAhead;
    activate(play, action);
    playOn(play, last);
    return (state.toAct == Role::Attacker ? 1 : -1) * standingOf(field(), future);
}

Action CunningCommander::act(const BattleState &state)
{
    m_seed = SeededCup::branch(m_seed, 0);
    if (!isJoined(state))
        return SteadyCommander::act(state);

    struct Trial {
        Option idea;
        double total = 0;
    };
    QList<Trial> trials;
    for (const Option &idea : ideasFor(state))
        trials << Trial{idea};

    // An activation takes longer to think about among more units, so fewer are imagined.
    const auto units = double(std::ranges::count_if(state.units, &Formation::isOnTable));
    const double futures = imaginedActivations / std::max(1.0, units / 12) / (units * (turnsAhead + 0.5));
    if (futures < 4.0 * trials.size())
        return trials.front().idea.action;

    // Every idea meets the same dice. After each round the worse half are dropped, and the rest get their share.
    const int rounds = std::bit_width(size_t(trials.size() - 1));
    for (int played = 0; trials.size() > 1; trials.resize((trials.size() + 1) / 2)) {
        for (const int until = played + qCeil(futures / rounds / trials.size()); played < until; ++played) {
            for (Trial &trial : trials)
                trial.total += playOut(state, trial.idea.action, SeededCup::branch(m_seed, played + 1));
        }
        std::ranges::stable_sort(trials, std::greater(),
                                 [&](const Trial &trial) { return trial.total / played + trial.idea.value; });
    }
    return trials.front().idea.action;
}

} // namespace fyrd::brytenwalda
