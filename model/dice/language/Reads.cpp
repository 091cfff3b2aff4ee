#include "Reads.h"

#include <QSet>

namespace fyrd::dicecode {

namespace {

/// Goes through code without running it.
class Walk {
public:
    explicit Walk(Budget &budget)
        : m_budget(budget)
    {
    }

    void visit(const Expression &expression)
    {
        m_budget.spend(stepsOfAVisit);
        if (expression.kind == Expression::Kind::Variable && !m_assigned.contains(expression.number))
            read << expression.number;
        if (expression.kind == Expression::Kind::Call)
            reach(expression.number);
        for (const Expression &operand : expression.operands)
            visit(operand);
    }

    /// The \a given variables are set throughout. What the block assigns counts only within it, as it may not run.
    void visit(const Block &block, const QList<int> &given)
    {
        QList<int> added;
        const auto assign = [&](int variable) {
            m_budget.spend(stepsOfAVisit);
            if (!m_assigned.contains(variable))
                m_assigned << added.emplaceBack(variable);
        };
        for (const int variable : given)
            assign(variable);
        for (const Statement &statement : block) {
            for (const Expression &expression : statement.expressions)
                visit(expression);
            for (const Block &inner : statement.blocks)
                visit(inner, statement.kind == Statement::Kind::Loop ? QList{statement.number} : QList<int>());
            if (statement.kind == Statement::Kind::Assign)
                assign(statement.number);
        }
        for (const int variable : std::as_const(added))
            m_assigned.remove(variable);
    }

    void reach(int function)
    {
        if (!m_reached.contains(function))
            m_reached << pending.emplaceBack(function);
    }

    QSet<int> read;
    QList<int> pending; ///< The functions that are called, and not yet visited.

private:
    static constexpr qint64 stepsOfAVisit = 6;

    Budget &m_budget;
    QSet<int> m_assigned;
    QSet<int> m_reached;
};

QList<int> variablesOf(const std::vector<Parameter> &parameters)
{
    QList<int> variables;
    for (const Parameter &parameter : parameters)
        variables << parameter.variable;
    return variables;
}

} // namespace

void Reads::define(const Statement &definition)
{
    m_definitions[definition.number] = &definition;
    m_known.clear();
}

const QList<int> &Reads::byFunction(int function)
{
    if (const auto known = m_known.constFind(function); known != m_known.constEnd())
        return *known;
    Walk walk(m_budget);
    walk.reach(function);
    while (!walk.pending.isEmpty()) {
        if (const Statement *definition = m_definitions.value(walk.pending.takeLast()))
            walk.visit(definition->blocks.front(), variablesOf(definition->parameters));
    }
    // A function's parameters hide its caller's variables from all that it calls.
    if (const Statement *definition = m_definitions.value(function)) {
        for (const Parameter &parameter : definition->parameters)
            walk.read.remove(parameter.variable);
    }
    return m_known[function] = walk.read.values();
}

QList<int> Reads::byExpression(const Expression &expression)
{
    Walk walk(m_budget);
    walk.visit(expression);
    QList<int> variables = walk.read.values();
    for (const int function : std::as_const(walk.pending)) {
        const QList<int> &more = byFunction(function);
        m_budget.spend(more.size());
        variables += more;
    }
    return variables;
}

} // namespace fyrd::dicecode
