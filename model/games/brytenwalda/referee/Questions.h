#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// What the engine asks, in words.
Question questionOf(const RefereedBattle &battle, const ScriptResult &now);

} // namespace fyrd::brytenwalda
