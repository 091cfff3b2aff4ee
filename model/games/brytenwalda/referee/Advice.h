#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// What a commander of the side that is asked would answer, and why.
Plan adviceOn(const RefereedBattle &battle, const ScriptResult &now, CommanderKind kind, quint64 seed,
              const CommandFilter &mayUse);

/// The best three orders, each with its chance of winning.
QList<Plan> suggestionsOn(const RefereedBattle &battle, const ScriptResult &now, quint64 seed,
                          const CommandFilter &mayUse);

/// The plan for \a action, with the reason that a commander might have for it.
Plan reasonedPlanOf(const RefereedBattle &battle, const ScriptResult &now, const Action &action);

} // namespace fyrd::brytenwalda
