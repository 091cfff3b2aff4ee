#pragma once

#include "model/base/Result.h"

#include <QSet>
#include <QStringList>

namespace fyrd {

/// Where the user's own articles, troops, terrain kinds, tables and games are, in the format of resources/systems.
/// FYRD_HOUSE_RULES overrides it.
QString houseRulesFolder();

/// Puts an example of each kind of house rule into \a folder, overwriting no file. An example's name ends in
/// ".example", which keeps it out of play.
Result<> createStarterFolder(const QString &folder);

/// A message for each file under \a folder that isn't among \a filesRead and looks as if it was meant to be; or for the
/// folder itself, if FYRD_HOUSE_RULES names it and it isn't there.
QStringList overlookedHouseRules(const QString &folder, const QSet<QString> &filesRead);

} // namespace fyrd
