#include "SolvedProcedure.h"

#include "model/base/Tr.h"
#include "model/engine/play/Breakdown.h"

#include <algorithm>

namespace fyrd::custom {

using skirmish::Fighter;
using skirmish::Order;
using skirmish::Profile;

namespace {

/// A battle asks about thousands of situations, so each gets a twentieth of what a program may have on the Odds page.
constexpr qint64 mostSteps = dicecode::Budget::maxSteps / 20;
constexpr qsizetype mostBytes = 8 << 20;

// These are in the order of SolvedProcedure::Source.
constexpr std::array otherInputs{"distance", "cover", "moving", "shooting", "charging"};

int heldToWounds(int losses)
{
    return std::clamp(losses, 0, Profile::mostWounds);
}

} // namespace

SolvedProcedure::SolvedProcedure(Procedure procedure, const QStringList &stats)
    : m_procedure(std::move(procedure))
    , m_stats(stats)
    , m_solutions(mostBytes)
{
    const DiceScript &script = *m_procedure.script;
    for (const Input &input : std::as_const(m_procedure.inputs)) {
        if (input.type() != InputType::Choice && !input.rare)
            m_inputs.push_back(slotOf(input));
    }
    m_read = m_inputs;
    for (int side = 0; side < script.sides.size(); ++side) {
        for (int stat = 0; stat < stats.size(); ++stat) {
            // An input that is declared with a stat's name stands in for the stat, as it does on the Odds page.
            if (const QString variable = dicecode::variableFor(script.sides[side] + u'.' + stats[stat]);
                std::ranges::count(m_inputs, variable, &Slot::variable) == 0)
                m_read.push_back({variable, Source::Stat, side, stat});
        }
    }
    std::erase_if(m_read, [&](const Slot &slot) { return !script.program.mentions(slot.variable); });
}

SolvedProcedure::Slot SolvedProcedure::slotOf(const Input &input) const
{
    const bool isFlag = input.type() == InputType::Flag;
    Slot slot{.variable = dicecode::variableFor(input.key),
              .input = &input,
              .least = int(input.min),
              .most = isFlag ? 1 : int(input.max),
              .usual = isFlag ? int(std::get<bool>(input.fallback)) : std::get<int>(input.fallback)};
    const QStringList &sides = m_procedure.script->sides;
    for (size_t name = 0; name < sideInputs.size(); ++name) {
        for (int side = 0; side < sides.size(); ++side) {
            if (slot.variable == dicecode::variableFor(sides[side] + u'.' + sideInputs[name]))
                std::tie(slot.source, slot.side) = std::pair(Source(name), side);
        }
    }
    for (size_t name = 0; name < otherInputs.size(); ++name) {
        if (slot.variable == dicecode::variableFor(otherInputs[name]))
            slot.source = Source(sideInputs.size() + name);
    }
    return slot;
}

int SolvedProcedure::Slot::valueIn(const Situation &situation) const
{
    const Fighter &unit = *situation.sides[side];
    const auto value = [&]() -> int {
        switch (source) {
        case Source::Stat: return unit.stat(stat);
        case Source::Uphill: return unit.uphill;
        case Source::Moved: return unit.moved;
        case Source::Shaken: return unit.shaken;
        case Source::Started: return unit.profile->models;
        case Source::Wounds: return unit.wounds;
        case Source::Lost: return situation.lost;
        case Source::Dealt: return situation.dealt;
        case Source::Models: return unit.models();
        case Source::Distance: return situation.distance.value_or(usual);
        case Source::Cover: return situation.cover.value_or(usual != 0);
        case Source::Moving: return moves(situation.order);
        case Source::Shooting: return shoots(situation.order);
        case Source::Charging: return charges(situation.order);
        case Source::Default: break;
        }
        return usual;
    };
    return std::clamp(value(), least, most);
}

bool SolvedProcedure::readsDistance() const
{
    return std::ranges::count(m_read, Source::Distance, &Slot::source) > 0;
}

bool SolvedProcedure::readsDealt() const
{
    return std::ranges::count(m_read, Source::Dealt, &Slot::source) > 0;
}

std::shared_ptr<const Solution> SolvedProcedure::solve(const Situation &situation, const std::stop_token &stop) const
{
    Values values;
    for (const Slot &slot : m_read)
        values << slot.valueIn(situation);
    {
        const std::scoped_lock lock(m_lock);
        if (const auto *known = m_solutions.object(values))
            return *known;
    }
    // Two threads may now solve the same situation, which is better than that one should wait.
    Result<Solution> solved = solveAfresh(values, stop);
    if (!solved)
        throw Breakdown{stop.stop_requested()
                            ? QString()
                            : atPlace(m_procedure.script->file)(solved.error()) + u' ' + describe(situation, values)};
    const auto solution = std::make_shared<const Solution>(std::move(*solved));
    const size_t chances = solution->losses[0].max() + solution->losses[1].max() + solution->outcomes.max() + 3;
    const size_t bytes = sizeof(Solution) + 2 * sizeof(Values) + chances * sizeof(double)
                         + solution->pairs.size() * sizeof(Solution::Pair);
    const std::scoped_lock lock(m_lock);
    m_solutions.insert(values, new std::shared_ptr(solution), qsizetype(bytes));
    return solution;
}

Result<Solution> SolvedProcedure::solveAfresh(const Values &values, const std::stop_token &stop) const
{
    const DiceScript &script = *m_procedure.script;
    QHash<QString, int> variables;
    for (qsizetype i = 0; i < values.size(); ++i)
        variables.insert(m_read[i].variable, values[i]);
    const auto outputs
        = stop.stop_requested() ? tl::unexpected(dicecode::Fault()) : script.program.run(variables, stop, mostSteps);
    if (!outputs)
        return failure(outputs.error().text());
    return script.oddsOf(*outputs).map([&](const Odds &odds) {
        Solution solution{odds.successChance()};
        for (int place = 0; place < odds.outcomes.size(); ++place) {
            if (odds.outcomes[place].chance > 0)
                solution.outcomes.add(place, odds.outcomes[place].chance);
        }
        for (qsizetype side = 0; script.isAttack && side < 2; ++side) {
            const Tally *tally = odds.tally(script.lossesOutput(side));
            (tally ? tally->distribution : Distribution::certain(0)).forEach([&](int value, double chance) {
                solution.losses[side].add(heldToWounds(value), chance);
            });
        }
        if (const auto joint = std::ranges::find(*outputs, DiceScript::jointOutput, &dicecode::Output::name);
            script.isAttack && joint != outputs->end()) {
            for (const auto &[value, chance] : joint->die)
                solution.pairs.push_back(
                    {heldToWounds(value / DiceScript::jointBase), heldToWounds(value % DiceScript::jointBase), chance});
        }
        return solution;
    });
}

QString SolvedProcedure::describe(const Situation &situation, const Values &values) const
{
    QStringList given;
    for (qsizetype i = 0; i < values.size(); ++i)
        given << QStringLiteral("%1 = %2").arg(m_read[i].variable, QString::number(values[i]));
    const QString actor = situation.sides[0]->profile->troop.name;
    const QString who
        = situation.sides[1] ? Tr::tr("%1 against %2").arg(actor, situation.sides[1]->profile->troop.name) : actor;
    return given.isEmpty() ? Tr::tr("This was for %1.").arg(who)
                           : Tr::tr("This was for %1, with %2.").arg(who, given.join(", "));
}

QHash<QString, InputValue> SolvedProcedure::inputsFor(const Situation &situation) const
{
    QHash<QString, InputValue> inputs;
    for (const Slot &slot : m_inputs) {
        if (slot.source != Source::Default)
            inputs[slot.input->key] = slot.input->type() == InputType::Flag ? InputValue(slot.valueIn(situation) != 0)
                                                                            : InputValue(slot.valueIn(situation));
    }
    for (qsizetype side = 0; side < m_procedure.sides.size(); ++side) {
        const Fighter &unit = *situation.sides[side];
        inputs[m_procedure.sides[side].troop] = unit.profile->troop.id;
        for (int stat = 0; stat < m_stats.size(); ++stat) {
            if (const int change = unit.stat(stat) - unit.profile->stats[stat]; change != 0)
                inputs[DiceScript::changeKey(m_procedure.script->sides[side], m_stats[stat])] = change;
        }
    }
    return inputs;
}

} // namespace fyrd::custom
