#include "Evaluator.h"

#include "Library.h"
#include "Memo.h"
#include "Variables.h"
#include "model/base/Abridged.h"
#include "model/base/Tr.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace fyrd::dicecode {

namespace {

constexpr int maxOutputs = 1000;
/// The limit for all the outputs together.
constexpr qint64 maxOutputValues = 1'000'000;
/// The deepest nesting of calls, blocks and operations, all told. It keeps a run within a thread's stack.
constexpr int maxDepth = 3000;

class Evaluator {
public:
    Evaluator(const Tree &tree, Budget budget)
        : m_tree(tree)
        , m_budget(std::move(budget))
        , m_variables(tree.variables.size())
        , m_functions(tree.functions.size())
        , m_reads(m_budget)
        , m_memo(m_budget, m_reads, m_variables, tree.functions.size())
    {
        for (const Builtin &builtin : builtins()) {
            if (const int number = tree.functions.value(builtin.signature, -1); number >= 0)
                m_functions[number].builtin = &builtin;
        }
    }

    QList<Output> run(const QHash<QString, int> &variables)
    {
        m_given = variables;
        for (const auto &[name, value] : variables.asKeyValueRange()) {
            if (m_tree.variables.contains(name))
                m_variables.own(m_tree.variables[name]) = Value(m_budget.whole(value));
        }
        Value unused;
        perform(m_tree.statements, unused);
        return m_outputs;
    }

private:
    struct Function {
        const Statement *definition = nullptr;
        const Builtin *builtin = nullptr;

        Type typeOf(size_t parameter) const
        {
            return definition ? definition->parameters[parameter].type : builtin->parameters[parameter];
        }
    };
    /// An argument that is dice, where the function wants what they rolled.
    struct Spread {
        size_t parameter;
        std::vector<std::pair<Value, double>> rolls;
        size_t next = 0;
    };

    /// Counts a level of the evaluator's own recursion.
    class Deeper {
    public:
        explicit Deeper(Evaluator &owner)
            : m_depth(owner.m_depth)
        {
            if (++m_depth > maxDepth)
                owner.refuseDepth();
        }
        ~Deeper() { --m_depth; }
        Q_DISABLE_COPY_MOVE(Deeper)

    private:
        int &m_depth;
    };

    [[noreturn]] void refuseDepth() const
    {
        m_budget.refuse(Tr::tr(
            "Functions call one another too deeply here. Lower the \"maximum function depth\", or end the recursion."));
    }

    [[noreturn]] void refuseAt(int offset, const QString &message)
    {
        m_budget.offset = offset;
        m_budget.refuse(message);
    }

    [[noreturn]] void refuseVariable(const Expression &variable)
    {
        refuseAt(variable.offset,
                 Tr::tr("%1 has no value yet.").arg(abridged(m_tree.variables.key(variable.number), 60)));
    }

    /// Returns a variable's own value, which saves a copy, or else one that is put in \a room.
    const Value &valueOf(const Expression &expression, Value &room)
    {
        if (expression.kind == Expression::Kind::Variable) {
            const Value *value = m_variables.find(expression.number);
            if (!value)
                refuseVariable(expression);
            return *value;
        }
        if (int number = 0; isPlainNumber(expression, number))
            room.setNumber(number);
        else
            workOut(expression, room);
        return room;
    }

    /// Nearly all of a long run goes on plain arithmetic, which this does without making a single value. It returns
    /// false, having changed nothing, if a variable turns out to hold something else.
    Q_ALWAYS_INLINE bool isPlainNumber(const Expression &expression, int &number)
    {
        m_budget.spend(expression.plainSize);
        return expression.plainSize > 0 && reckon(expression, number);
    }

    Q_ALWAYS_INLINE bool reckon(const Expression &expression, int &number)
    {
        if (expression.kind == Expression::Kind::Variable) {
            const Value *value = m_variables.find(expression.number);
            number = value ? value->number() : 0;
            return value && value->isNumber();
        }
        if (expression.entryOf >= 0) {
            const Value *place = m_variables.find(expression.number);
            const Value *from = m_variables.find(expression.entryOf);
            if (!place || !from || !place->isNumber() || from->type() != Type::Sequence)
                return false;
            number = entryAt(from->sequence(), place->number());
            return true;
        }
        number = expression.number;
        return expression.kind == Expression::Kind::Number || reckonOperation(expression, number);
    }

    const Sequence *sequenceIn(const Expression &expression) const
    {
        const Value *value
            = expression.kind == Expression::Kind::Variable ? m_variables.find(expression.number) : nullptr;
        return value && value->type() == Type::Sequence ? &value->sequence() : nullptr;
    }

    bool reckonOperation(const Expression &expression, int &number)
    {
        const Expression *operand = expression.operands.data();
        if (expression.kind == Expression::Kind::Prefixed) {
            const Sequence *counted = sequenceIn(*operand);
            number = counted ? int(counted->size()) : 0;
            return counted;
        }
        int left = 0;
        if (!reckon(*operand, left))
            return false;
        for (const Expression::Sign &sign : expression.signs) {
            int right = 0;
            if (sign.op == Operator::At) {
                const Sequence *sequence = sequenceIn(*++operand);
                if (!sequence)
                    return false;
                left = entryAt(*sequence, left);
            } else if (reckon(*++operand, right)) {
                m_budget.offset = sign.offset;
                left = calculate(m_budget, sign.op, left, right);
            } else {
                return false;
            }
        }
        number = left;
        return true;
    }

    void workOutChain(const Expression &chain, Value &room)
    {
        const Expression *operand = chain.operands.data();
        const Value *left = &valueOf(*operand, room);
        for (const Expression::Sign &sign : chain.signs) {
            Value spare;
            const Value &right = valueOf(*++operand, spare);
            m_budget.offset = sign.offset;
            room = operate(m_budget, m_settings, sign.op, *left, right);
            left = &room;
        }
    }

    Q_NEVER_INLINE void workOut(const Expression &expression, Value &room)
    {
        const Deeper deeper(*this);
        if (expression.kind == Expression::Kind::Chain) {
            workOutChain(expression, room);
        } else if (expression.kind == Expression::Kind::Prefixed) {
            const Value *operand = &valueOf(expression.operands.front(), room);
            for (const Expression::Sign &sign : expression.signs) {
                m_budget.offset = sign.offset;
                m_budget.spend(2);
                room = operate(m_budget, sign.op, *operand);
                operand = &room;
            }
        } else if (expression.kind == Expression::Kind::Call) {
            room = call(expression);
        } else {
            Sequence entries;
            for (const Expression &element : expression.operands)
                append(entries, element);
            m_budget.giveBack(qint64(sizeof(int)) * 2 * std::ssize(entries));
            room = {m_budget, std::move(entries)};
        }
    }

    Q_ALWAYS_INLINE int numberFor(const Expression &expression)
    {
        int number = 0;
        return isPlainNumber(expression, number) ? number : workOutNumber(expression);
    }

    Q_NEVER_INLINE int workOutNumber(const Expression &expression)
    {
        Value room;
        const Value &value = valueOf(expression, room);
        if (value.type() == Type::Dice)
            refuseDice(expression);
        return value.isNumber() ? value.number() : numberOf(m_budget, value);
    }

    [[noreturn]] void refuseDice(const Expression &expression)
    {
        refuseAt(expression.offset, Tr::tr("This must be a number, but it is a die. To use what was rolled, pass the "
                                           "die to a function whose parameter is marked :n."));
    }

    /// The entries' memory is borrowed as they are added, since a call among the elements may build others.
    void append(Sequence &entries, const Expression &element)
    {
        const auto makeRoom = [&](qint64 more) {
            m_budget.offset = element.offset;
            m_budget.checkSize(std::ssize(entries) + more);
            m_budget.spend(4 + more / 2);
            m_budget.borrow(qint64(sizeof(int)) * 2 * more);
        };
        if (element.kind == Expression::Kind::Range) {
            const qint64 first = numberFor(element.operands[0]);
            const qint64 last = numberFor(element.operands[1]);
            makeRoom(std::max<qint64>(0, last - first + 1));
            for (qint64 entry = first; entry <= last; ++entry)
                entries.push_back(int(entry));
        } else if (element.kind == Expression::Kind::Repeat) {
            const qint64 times = std::max(0, numberFor(element.operands[1]));
            const qint64 start = std::ssize(entries);
            append(entries, element.operands[0]);
            const qint64 length = std::ssize(entries) - start;
            makeRoom(length * (times - 1));
            entries.resize(start + length * times);
            for (qint64 i = start + length; i < std::ssize(entries); ++i)
                entries[i] = entries[i - length];
        } else {
            Value room;
            const Sequence more = entriesOf(m_budget, valueOf(element, room));
            makeRoom(std::ssize(more));
            entries.insert(entries.end(), more.begin(), more.end());
        }
    }

    Spread spreadOf(size_t parameter, const Value &dice, Type wanted)
    {
        Spread spread{parameter};
        if (wanted == Type::Number) {
            m_budget.spend(3 * std::ssize(dice.total()));
            for (const Face &face : dice.total())
                spread.rolls.emplace_back(Value(face.value), face.chance);
        } else {
            forEachRoll(m_budget, dice.pool(), [&](const Sequence &roll, double chance) {
                spread.rolls.emplace_back(
                    Value(m_budget, m_settings.highestFirst ? roll : Sequence(roll.rbegin(), roll.rend())), chance);
            });
        }
        return spread;
    }

    Value call(const Expression &call)
    {
        const Function function = m_functions[call.number];
        if (!function.definition && !function.builtin)
            refuseAt(call.offset, Tr::tr("There is no function [%1]. A function must be defined before it is used.")
                                      .arg(abridged(m_tree.functions.key(call.number), 80)));
        if (function.definition && m_variables.depth() >= m_settings.functionDepth) {
            m_budget.spend(8);
            ++m_cuts;
            return {m_budget, Die()};
        }
        std::vector<Value> arguments;
        for (const Expression &operand : call.operands) {
            Value room;
            arguments.push_back(valueOf(operand, room));
        }
        m_budget.offset = call.offset;
        m_budget.spend(8 + 3 * std::ssize(arguments));
        if (!function.definition)
            return apply(function, arguments);

        Memo::Call lookedUp = m_memo.begin(call.number, arguments);
        if (std::optional<Memo::Answer> known = m_memo.recall(lookedUp)) {
            m_cuts += known->isCutShort ? 1 : 0;
            return std::move(known->value);
        }
        const qint64 cutsBefore = m_cuts;
        Memo::Answer answer{apply(function, arguments), m_cuts > cutsBefore};
        m_memo.finish(lookedUp, answer);
        return std::move(answer.value);
    }

    /// Gives the arguments the types that the function wants, and calls it once or for each roll.
    Value apply(const Function &function, std::vector<Value> &arguments)
    {
        std::vector<Spread> spreads;
        bool hasSummed = false;
        qint64 bytes = qint64(sizeof(Value)) * qint64(arguments.capacity());
        m_budget.borrow(bytes);
        for (size_t i = 0; i < arguments.size(); ++i) {
            const Type wanted = function.typeOf(i);
            Value &argument = arguments[i];
            if (wanted == Type::Any || wanted == argument.type())
                continue;
            if (argument.type() == Type::Dice) {
                const auto more = qint64(spreads.emplace_back(spreadOf(i, argument, wanted)).rolls.capacity()
                                         * sizeof(std::pair<Value, double>));
                m_budget.borrow(more);
                bytes += more;
            } else {
                hasSummed = hasSummed || wanted == Type::Number;
                argument = wanted == Type::Number     ? Value(numberOf(m_budget, argument))
                           : wanted == Type::Sequence ? Value(m_budget, entriesOf(m_budget, argument))
                                                      : Value(m_budget, Die{{numberOf(m_budget, argument), 1}});
            }
        }
        Value result;
        if (spreads.empty())
            invoke(function, arguments, result);
        else
            result = invokeForEachRoll(function, arguments, spreads);
        m_budget.giveBack(bytes);
        // AnyDice takes a sequence given as a number for a die with one face, and so sums the result as for any roll.
        if (hasSummed && result.type() == Type::Sequence)
            return {m_budget, Die{{numberOf(m_budget, result), 1}}};
        return result;
    }

    /// A roll for which the function gives the empty die is left out, and the others share its chance.
    Value invokeForEachRoll(const Function &function, std::vector<Value> &arguments, std::vector<Spread> &spreads)
    {
        double calls = 1;
        for (const Spread &spread : spreads)
            calls = std::min(1e18, calls * double(spread.rolls.size()));
        m_budget.spendAbout(calls * double(2 + 2 * arguments.size()));
        Mixture results(m_budget);
        Value result;
        size_t turned = spreads.size(); // How many of the spreads have a new roll.
        for (auto left = qint64(calls); left > 0; --left) {
            double chance = 1;
            for (size_t i = 0; i < spreads.size(); ++i) {
                const auto &[roll, rollsChance] = spreads[i].rolls[spreads[i].next];
                if (i < turned)
                    arguments[spreads[i].parameter] = roll.borrowed();
                chance *= rollsChance;
            }
            invoke(function, arguments, result);
            if (result.type() == Type::Dice)
                results.add(result.total(), chance);
            else
                results.add(result.isNumber() ? result.number() : numberOf(m_budget, result), chance);
            for (turned = 1; turned <= spreads.size() && ++spreads[turned - 1].next == spreads[turned - 1].rolls.size();
                 ++turned)
                spreads[turned - 1].next = 0;
        }
        return {m_budget, results.die()};
    }

    void invoke(const Function &function, const std::vector<Value> &arguments, Value &result)
    {
        if (!function.definition) {
            result = function.builtin->call(m_budget, m_settings, arguments);
            return;
        }
        const size_t mark = m_variables.enter();
        m_budget.checkSize(m_variables.covered());
        for (size_t i = arguments.size(); i-- > 0;) // The first of two parameters of one name is the one that counts.
            m_variables.own(function.definition->parameters[i].variable) = arguments[i];
        if (!perform(function.definition->blocks.front(), result))
            result = {m_budget, Die()};
        m_variables.leave(mark);
    }

    /// Returns whether the block reached a "result" statement.
    bool perform(const Block &block, Value &result)
    {
        const Deeper deeper(*this);
        return performInPlace(block, result);
    }

    Q_ALWAYS_INLINE bool performInPlace(const Block &block, Value &result)
    {
        for (const Statement &statement : block) {
            if (int number = 0; statement.kind == Statement::Kind::If) {
                if (const Block *branch = branchOf(statement); branch && perform(*branch, result))
                    return true;
            } else if (statement.kind == Statement::Kind::Assign && !followsCuts()
                       && isPlainNumber(statement.expressions.front(), number)) {
                m_variables.own(statement.number).setNumber(number);
            } else if (performRarer(statement, result)) {
                return true;
            }
        }
        return false;
    }

    Q_NEVER_INLINE bool performRarer(const Statement &statement, Value &result)
    {
        m_budget.spend(2);
        if (statement.kind == Statement::Kind::Loop)
            return loop(statement, result);
        if (statement.kind == Statement::Kind::Result) {
            const Value &value = valueOf(statement.expressions.front(), result);
            if (value.isNumber())
                result.setNumber(value.number());
            else if (&value != &result)
                result = value;
            return true;
        }
        statement.kind == Statement::Kind::Assign ? assign(statement) : performAtTheTop(statement);
        return false;
    }

    Q_NEVER_INLINE void assign(const Statement &statement)
    {
        const qint64 cutsBefore = m_cuts;
        Value room;
        Value value = valueOf(statement.expressions.front(), room); // Taking the variable over may move the original.
        m_variables.own(statement.number) = std::move(value);
        if (!followsCuts())
            return;
        if (isCutShort(statement.expressions.front(), cutsBefore))
            m_cutVariables << statement.number;
        else
            m_cutVariables.remove(statement.number);
    }

    /// Once a call has been cut short, the variables outside any function can carry that to an output.
    bool followsCuts() const { return m_cuts > 0 && m_variables.depth() == 0; }

    /// \a expression must just have been worked out, outside any function.
    bool isCutShort(const Expression &expression, qint64 cutsBefore)
    {
        const auto isCut = [this](int variable) { return m_cutVariables.contains(variable); };
        return m_cuts > cutsBefore
               || (!m_cutVariables.isEmpty() && std::ranges::any_of(m_reads.byExpression(expression), isCut));
    }

    Q_ALWAYS_INLINE const Block *branchOf(const Statement &choice)
    {
        const Block *branch = choice.blocks.data();
        for (const Expression &condition : choice.expressions) {
            if (numberFor(condition) != 0)
                return branch;
            ++branch;
        }
        return choice.blocks.size() > choice.expressions.size() ? branch : nullptr;
    }

    Q_NEVER_INLINE bool loop(const Statement &loop, Value &result)
    {
        const Deeper deeper(*this);
        const auto performFor = [&](int entry) {
            m_budget.offset = loop.offset;
            m_budget.spend(1);
            m_variables.own(loop.number).setNumber(entry);
            return performInPlace(loop.blocks.front(), result);
        };
        if (followsCuts())
            m_cutVariables.remove(loop.number);
        const Expression &over = loop.expressions.front();
        if (over.kind == Expression::Kind::Sequence && over.operands.size() == 1
            && over.operands[0].kind == Expression::Kind::Range) {
            // The usual kind of loop is only counted, and its sequence never made.
            qint64 entry = numberFor(over.operands[0].operands[0]);
            for (const qint64 last = numberFor(over.operands[0].operands[1]); entry <= last; ++entry) {
                if (performFor(int(entry)))
                    return true;
            }
            return false;
        }
        Value room;
        const Value entries = valueOf(over, room);
        if (entries.type() != Type::Sequence)
            refuseAt(over.offset, Tr::tr("A loop goes over a sequence, such as {1..6}."));
        return std::ranges::any_of(entries.sequence(), performFor);
    }

    Q_NEVER_INLINE void performAtTheTop(const Statement &statement)
    {
        switch (statement.kind) {
        case Statement::Kind::Define:
            m_functions[statement.number].definition = &statement;
            m_reads.define(statement);
            break;
        case Statement::Kind::SetOrder: m_settings.highestFirst = statement.number == 1; break;
        case Statement::Kind::SetExplodeDepth:
            m_settings.explodeDepth = std::max(0, numberFor(statement.expressions[0]));
            break;
        case Statement::Kind::SetFunctionDepth: m_settings.functionDepth = numberFor(statement.expressions[0]); break;
        default: return output(statement);
        }
        m_memo.forget();
    }

    void output(const Statement &statement)
    {
        const qint64 cutsBefore = m_cuts;
        Value room;
        const Value &value = valueOf(statement.expressions.front(), room);
        m_budget.offset = statement.expressions.front().offset;
        Die die = value.type() == Type::Dice ? value.total() : dieWithFaces(m_budget, value);
        m_outputValues += std::ssize(die);
        if (m_outputs.size() == maxOutputs || m_outputValues > maxOutputValues)
            refuseAt(statement.offset,
                     Tr::tr("This is too much to show: a program may have %L1 outputs, with %L2 values in all.")
                         .arg(maxOutputs)
                         .arg(maxOutputValues));
        m_outputs << Output{statement.name ? filledIn(*statement.name)
                                           : QStringLiteral("output %1").arg(m_outputs.size() + 1),
                            std::move(die), isCutShort(statement.expressions.front(), cutsBefore)};
    }

    /// Replaces each [VARIABLE] in \a pattern with its value.
    QString filledIn(const QString &pattern) const
    {
        constexpr qsizetype longestName = 500;
        static const QRegularExpression mention(R"(\[([A-Z_][A-Z0-9_]*)\])");
        const QString text = abridged(pattern, longestName);
        QString name;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : mention.globalMatch(text)) {
            const QString variable = match.captured(1);
            const Value *value
                = m_tree.variables.contains(variable) ? m_variables.find(m_tree.variables[variable]) : nullptr;
            name += text.sliced(done, match.capturedStart() - done);
            name += value                        ? textOf(*value)
                    : m_given.contains(variable) ? QString::number(m_given[variable])
                                                 : match.captured();
            done = match.capturedEnd();
        }
        return abridged(name + text.sliced(done), longestName);
    }

    const Tree &m_tree;
    Budget m_budget; ///< Declared first, since it must outlive every value.
    Variables m_variables;
    std::vector<Function> m_functions;
    Reads m_reads;
    Memo m_memo;
    qint64 m_cuts = 0; ///< Rises with each call that is past the depth, or is remembered to have held one.
    QSet<int> m_cutVariables;
    QHash<QString, int> m_given;
    Settings m_settings;
    int m_depth = 0;
    QList<Output> m_outputs;
    qint64 m_outputValues = 0;
};

} // namespace

QList<Output> evaluate(const Tree &tree, const QHash<QString, int> &variables, const Budget &budget)
{
    return Evaluator(tree, budget).run(variables);
}

} // namespace fyrd::dicecode
