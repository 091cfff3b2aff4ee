#pragma once

#include "Tree.h"

#include <QHash>
#include <QList>

namespace fyrd::dicecode {

/// Finds the variables on which a value can depend. A function sees its callers' variables, so its arguments are not
/// the whole of that. The lists may name too many variables, but never too few.
class Reads {
public:
    explicit Reads(Budget &budget)
        : m_budget(budget)
    {
    }

    void define(const Statement &definition);
    /// The variables that a function, or one that it calls, may read before it has given them a value.
    const QList<int> &byFunction(int function);
    QList<int> byExpression(const Expression &expression);

private:
    Budget &m_budget;
    QHash<int, const Statement *> m_definitions;
    QHash<int, QList<int>> m_known; ///< By function, under the present definitions.
};

} // namespace fyrd::dicecode
