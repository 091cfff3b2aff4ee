#pragma once

#include <QString>

namespace fyrd {

/// Opens the window on a scenario or a campaign, or else where the user left off, and runs until it is closed.
int runWindow(const QString &path);

} // namespace fyrd
