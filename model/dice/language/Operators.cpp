#include "Operators.h"

#include "model/base/Tr.h"

#include <algorithm>
#include <compare>

namespace fyrd::dicecode {

namespace {

bool compares(Operator op)
{
    return op >= Operator::Equal && op <= Operator::AtLeast;
}

bool isEmptyDie(const Value &value)
{
    return value.type() == Type::Dice && value.pool().die.empty();
}

Die operandOf(Budget &budget, const Value &value)
{
    if (value.type() != Type::Dice)
        return {{numberOf(budget, value), 1}};
    budget.spend(4 + std::ssize(value.total()));
    return value.total();
}

Die combine(Budget &budget, Operator op, const Die &left, const Die &right)
{
    if (op == Operator::Add || op == Operator::Subtract)
        return sumOf(budget, left, op == Operator::Add ? right : negated(right));
    budget.spend(std::ssize(left) * std::ssize(right));
    Mixture results(budget);
    for (const Face &first : left) {
        for (const Face &second : right)
            results.add(calculate(budget, op, first.value, second.value), first.chance * second.chance);
    }
    return results.die();
}

/// The empty die counts as 0 where it is added, subtracted or or-ed with something else. Otherwise it stays empty.
Value operateOnDice(Budget &budget, Operator op, const Value &left, const Value &right)
{
    if (!isEmptyDie(left) && !isEmptyDie(right))
        return {budget, combine(budget, op, operandOf(budget, left), operandOf(budget, right))};
    if ((op != Operator::Add && op != Operator::Subtract && op != Operator::Or)
        || isEmptyDie(left) == isEmptyDie(right))
        return {budget, Die()};
    const Value &other = isEmptyDie(left) ? right : left;
    if (op == Operator::Add && other.type() == Type::Dice)
        return other;
    return isEmptyDie(left) ? operateOnDice(budget, op, Value(0), right) : operateOnDice(budget, op, left, Value(0));
}

/// Two sequences compare as words do. A sequence against a number gives how many of its entries pass.
int compareSequences(Budget &budget, Operator op, const Value &left, const Value &right)
{
    const Sequence &entries = (left.isNumber() ? right : left).sequence();
    budget.spend(std::ssize(entries) / 2);
    if (!left.isNumber() && !right.isNumber()) {
        const auto order = left.sequence() <=> right.sequence();
        return calculate(budget, op, std::is_gt(order), std::is_lt(order));
    }
    return int(std::ranges::count_if(entries, [&](int entry) {
        return left.isNumber() ? calculate(budget, op, left.number(), entry)
                               : calculate(budget, op, entry, right.number());
    }));
}

Pool poolOf(Budget &budget, const Value &sides)
{
    if (sides.type() == Type::Dice)
        return sides.pool();
    if (sides.type() == Type::Sequence || sides.number() == 0)
        return {1, dieWithFaces(budget, sides)};
    const int count = std::abs(sides.number());
    budget.checkSize(count);
    Die die(count);
    for (int face = 0; face < count; ++face)
        die[face] = {face + 1, 1.0 / count};
    return {1, sides.number() < 0 ? negated(die) : die};
}

/// Zero dice make one die that shows 0.
Pool times(Budget &budget, int count, const Die &die)
{
    budget.checkSize(std::abs(count));
    budget.spend(std::ssize(die));
    if (count == 0)
        return {1, die.empty() ? Die() : Die{{0, 1}}};
    return {std::abs(count), count < 0 ? negated(die) : die};
}

/// Rolling a pool N times gives N dice, each of them the pool's sum. Rolling it once gives the pool itself.
Value roll(Budget &budget, const Value &count, const Value &sides)
{
    const Pool pool = poolOf(budget, sides);
    const bool isRolled = count.type() == Type::Dice;
    if (!isRolled && numberOf(budget, count) == 1)
        return {budget, pool};
    const Die &die = pool.count == 1 ? pool.die : sides.total();
    if (!isRolled)
        return {budget, times(budget, numberOf(budget, count), die)};
    Mixture totals(budget);
    for (const Face &face : operandOf(budget, count))
        totals.add(totalOf(budget, times(budget, face.value, die)), face.chance);
    return {budget, totals.die()};
}

Sequence digitsOf(int number, bool highestFirst)
{
    Sequence digits;
    do
        digits.push_back(number % 10);
    while ((number /= 10) != 0);
    if (highestFirst)
        std::ranges::reverse(digits);
    return digits;
}

Value pick(Budget &budget, const Settings &settings, const Value &which, const Value &from)
{
    if (which.type() == Type::Dice)
        budget.refuse(Tr::tr(
            "The place before @ must be a number or a sequence, not a die. Pass the die to a function, as a number."));
    Sequence places = entriesOf(budget, which);
    if (isEmptyDie(from))
        return from;
    if (from.type() == Type::Dice) {
        for (int &place : places)
            place = settings.highestFirst || place < 1 ? place : from.pool().count + 1 - place;
        return {budget, totalAt(budget, from.pool(), places)};
    }
    const Sequence digits = from.isNumber() ? digitsOf(from.number(), settings.highestFirst) : Sequence();
    budget.spend(6 * std::ssize(digits));
    qint64 sum = 0;
    for (const int place : places)
        sum += entryAt(from.isNumber() ? digits : from.sequence(), place);
    return Value(budget.whole(sum));
}

} // namespace

int divideOrRaise(Budget &budget, Operator op, int left, int right)
{
    if (op == Operator::Divide ? right == 0 : left == 0 && right < 0)
        budget.refuse(Tr::tr("This divides by zero."));
    if (op == Operator::Divide)
        return left / right;
    if (std::abs(left) <= 1)
        return right == 0 ? 1 : right % 2 == 0 ? std::abs(left) : left;
    int power = right < 0 ? 0 : 1;
    for (int i = 0; i < right; ++i) {
        budget.spend(1);
        power = budget.whole(qint64(power) * left);
    }
    return power;
}

Value operate(Budget &budget, const Settings &settings, Operator op, const Value &left, const Value &right)
{
    budget.spend(3);
    if (op == Operator::Roll)
        return roll(budget, left, right);
    if (op == Operator::At)
        return pick(budget, settings, left, right);
    if (left.type() == Type::Dice || right.type() == Type::Dice)
        return operateOnDice(budget, op, left, right);
    if (compares(op) && !(left.isNumber() && right.isNumber()))
        return Value(compareSequences(budget, op, left, right));
    return Value(calculate(budget, op, numberOf(budget, left), numberOf(budget, right)));
}

Value operate(Budget &budget, Operator op, const Value &operand)
{
    if (op == Operator::Roll)
        return {budget, poolOf(budget, operand)};
    if (op != Operator::Length && isEmptyDie(operand))
        return operand;
    if (op == Operator::Negate && operand.type() == Type::Dice)
        return {budget, Pool{operand.pool().count, negated(operand.pool().die)}};
    if (op != Operator::Length) {
        const Value summed = operand.type() == Type::Sequence ? Value(numberOf(budget, operand)) : operand;
        return operate(budget, {}, op == Operator::Not ? Operator::Equal : Operator::Subtract, Value(0), summed);
    }
    if (operand.type() == Type::Dice)
        return Value(operand.pool().die.empty() ? 0 : operand.pool().count);
    budget.spend(operand.isNumber() ? 30 : 0);
    return Value(int(operand.isNumber() ? digitsOf(operand.number(), false).size() : operand.sequence().size()));
}

} // namespace fyrd::dicecode
