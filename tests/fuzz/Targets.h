#pragma once

#include "model/games/Systems.h"

namespace fyrd::test {

/// Gives any bytes to one of Fyrd's readers, and says which promise was broken, if any.
using FuzzTarget = std::function<QString(const QByteArray &)>;

/// \a name is "scenario", "query", "odds", "dice" or "import".
FuzzTarget fuzzTarget(const Systems &systems, const QString &name);

} // namespace fyrd::test
