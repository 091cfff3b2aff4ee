#pragma once

#include "Tree.h"

namespace fyrd::dicecode {

/// Throws a RunError at the first thing that can't be read.
Tree parseTree(const QByteArray &source);

} // namespace fyrd::dicecode
