#pragma once

#include "Value.h"

namespace fyrd::dicecode {

enum class Operator : quint8 {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Raise,
    At,
    Roll,
    Negate,
    Not,
    Length
};

/// What a program can set.
struct Settings {
    bool highestFirst = true;
    int explodeDepth = 2;
    int functionDepth = 10;
};

/// Division and powers, which can fail in ways of their own.
int divideOrRaise(Budget &budget, Operator op, int left, int right);

/// Applies one of the operators from Or to Raise.
Q_ALWAYS_INLINE int calculate(Budget &budget, Operator op, int left, int right)
{
    using enum Operator;
    switch (op) {
    case Or: return left != 0 || right != 0;
    case And: return left != 0 && right != 0;
    case Equal: return left == right;
    case Unequal: return left != right;
    case Less: return left < right;
    case AtMost: return left <= right;
    case Greater: return left > right;
    case AtLeast: return left >= right;
    case Add: return budget.whole(qint64(left) + right);
    case Subtract: return budget.whole(qint64(left) - right);
    case Multiply: return budget.whole(qint64(left) * right);
    default: return divideOrRaise(budget, op, left, right);
    }
}

/// Places are counted from 1, and one that isn't there gives 0.
inline int entryAt(const Sequence &sequence, int place)
{
    return place >= 1 && size_t(place) <= sequence.size() ? sequence[place - 1] : 0;
}

Value operate(Budget &budget, const Settings &settings, Operator op, const Value &left, const Value &right);
/// Applies Roll, Negate, Not or Length.
Value operate(Budget &budget, Operator op, const Value &operand);

} // namespace fyrd::dicecode
