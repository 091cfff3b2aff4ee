#pragma once

#include <QString>

#include <functional>
#include <stop_token>

class QWidget;

namespace fyrd {

/// It is given a way to tell the share that is done.
using LongWork = std::function<void(const std::stop_token &, const std::function<void(double)> &)>;

/// Does \a work on another thread, behind a progress dialog. It returns false if the user cancelled.
bool waitFor(QWidget *parent, const QString &label, const LongWork &work);

} // namespace fyrd
