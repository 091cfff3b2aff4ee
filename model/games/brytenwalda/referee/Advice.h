#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// What a commander of the side that is asked would answer, and why.
Plan adviceOn(const RefereedBattle &battle, const ScriptResult &now, CommanderKind kind, quint64 seed,
              const CommandFilter &mayUse);

} // namespace fyrd::brytenwalda
