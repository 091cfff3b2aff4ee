#pragma once

#include "Program.h"
#include "Tree.h"

namespace fyrd::dicecode {

/// It throws a RunError if the program goes wrong, or past a limit.
QList<Output> evaluate(const Tree &tree, const QHash<QString, int> &variables, const Budget &budget);

} // namespace fyrd::dicecode
