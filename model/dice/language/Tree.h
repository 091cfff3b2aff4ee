#pragma once

#include "Operators.h"

#include <QHash>

namespace fyrd::dicecode {

// A program as it has been read. Variables and functions go by number. An offset is in bytes of the source.

struct Expression {
    enum class Kind : quint8 {
        Number,
        Variable,
        Prefixed, ///< The signs apply to the one operand, the last first.
        Chain, ///< The signs stand between the operands, and apply from the left.
        Sequence, ///< The operands are the elements.
        Range,
        Repeat, ///< An element, and how many times.
        Call
    };
    struct Sign {
        Operator op;
        int offset = 0;
    };

    Kind kind = Kind::Number;
    int offset = 0;
    int number = 0; ///< The number itself, or else the variable or the function.
    std::vector<Expression> operands;
    std::vector<Sign> signs;
    /// How many numbers and variables the expression has, if it is only arithmetic on them; or else 0.
    int plainSize = 0;
    int entryOf = -1; ///< The variable A, if the expression is just I@A. `number` is then the variable I.
};

struct Statement;
using Block = std::vector<Statement>;

struct Parameter {
    int variable = 0;
    Type type = Type::Any;
};

struct Statement {
    enum class Kind : quint8 { Assign, If, Loop, Result, Output, Define, SetOrder, SetExplodeDepth, SetFunctionDepth };

    Kind kind = Kind::Assign;
    int offset = 0;
    int number = 0; ///< The variable or the function; or 1 for the order "highest first".
    std::vector<Expression> expressions; ///< An If has one for each block but an else.
    std::vector<Block> blocks;
    std::vector<Parameter> parameters;
    std::optional<QString> name; ///< An output's name.
};

struct Tree {
    QByteArray source;
    Block statements;
    QHash<QString, int> variables;
    QHash<QString, int> functions; ///< By their signatures.
};

} // namespace fyrd::dicecode
