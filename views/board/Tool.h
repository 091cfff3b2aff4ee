#pragma once

#include "model/editing/Handles.h"
#include "model/output/drawing/Canvas.h"

#include <QObject>

namespace fyrd {

/// The board hands its input to one active tool.
class Tool : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Says how to use the tool, for the status bar.
    virtual QString hint() const = 0;
    virtual Qt::CursorShape cursorAt(const Pointer &) const { return Qt::CrossCursor; }

    virtual void press(const Pointer &) {}
    /// Called whether or not the button is down.
    virtual void move(const Pointer &) {}
    virtual void release(const Pointer &) {}
    virtual void doubleClick(const Pointer &pointer) { press(pointer); }
    /// Returns whether the tool used the key.
    virtual bool key(int /*key*/) { return false; }
    /// Drops whatever is under way, and returns whether anything was.
    virtual bool cancel() { return false; }

    /// Paints on the ground, under the units.
    virtual void paintBelow(const Canvas &) const {}
    virtual void paint(const Canvas &) const {}

signals:
    /// Emitted when the tool's job is done, and selecting should resume.
    void finished();
};

/// For a board that is only looked at.
class LookingTool : public Tool {
public:
    using Tool::Tool;
    QString hint() const override { return {}; }
    Qt::CursorShape cursorAt(const Pointer &) const override { return Qt::ArrowCursor; }
};

/// In dots: how near the pointer must be to count as on something.
inline constexpr double pointerReach = 6;
inline const QColor selectionColour(0x0a, 0x6c, 0xff);

} // namespace fyrd
