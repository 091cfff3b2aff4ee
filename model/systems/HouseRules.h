#pragma once

#include "model/support/Result.h"

namespace fyrd {

/// Where the user's own articles, troops, terrain kinds, tables and games are, in the format of resources/systems.
/// FYRD_HOUSE_RULES overrides it.
QString houseRulesFolder();

/// Puts an example of each into \a folder, leaving every file that is already there.
Result<> createStarterFolder(const QString &folder);

} // namespace fyrd
