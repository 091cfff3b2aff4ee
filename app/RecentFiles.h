#pragma once

#include <QStringList>

namespace fyrd {

/// The latest first. They are kept in the settings.
QStringList recentFiles();
void rememberFile(const QString &path);

} // namespace fyrd
