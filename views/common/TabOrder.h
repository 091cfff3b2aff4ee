#pragma once

#include <QScrollArea>

#include <utility>

namespace fyrd {

/// Has the Tab key reach the fields of the area's form after \a previous, or else where the area itself comes. A form
/// that is made after its window would otherwise come last.
inline void bringIntoTabOrder(const QScrollArea &area, QWidget *previous = nullptr)
{
    const auto takesTabs = [&area](const QWidget *widget) {
        return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()
               && widget->window() == area.window();
    };
    for (QWidget *before = area.previousInFocusChain(); !previous && before != &area;
         before = before->previousInFocusChain())
        previous = takesTabs(before) && !area.isAncestorOf(before) ? before : nullptr;
    for (QWidget *field : previous ? area.widget()->findChildren<QWidget *>() : QList<QWidget *>()) {
        if (takesTabs(field))
            QWidget::setTabOrder(std::exchange(previous, field), field);
    }
}

} // namespace fyrd
