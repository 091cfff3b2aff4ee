#pragma once

#include <functional>

class QWidget;

namespace fyrd {

/// Calls \a then once, after \a widget has first been painted: for work that would only keep the window from opening.
void afterFirstPaint(QWidget *widget, const std::function<void()> &then);

} // namespace fyrd
