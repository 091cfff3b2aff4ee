#pragma once

#include "model/base/Progress.h"

#include <QString>

class QWidget;

namespace fyrd {

/// Does \a work on another thread, behind a progress dialog. Returns false if the user cancelled.
bool waitFor(QWidget *parent, const QString &label, const std::function<void(const Progress &)> &work);

} // namespace fyrd
