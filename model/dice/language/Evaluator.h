#pragma once

#include "Program.h"
#include "Tree.h"

namespace fyrd::dicecode {

/// Throws a RunError if the program goes wrong, or passes a limit.
QList<Output> evaluate(const Tree &tree, const QHash<QString, int> &variables, const Budget &budget);

} // namespace fyrd::dicecode
