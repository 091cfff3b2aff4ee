#pragma once

#include <QStringList>

namespace fyrd {

/// Returns the files kept in the settings, the latest first.
QStringList recentFiles();
void rememberFile(const QString &path);

} // namespace fyrd
