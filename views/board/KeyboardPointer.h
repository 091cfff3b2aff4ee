#pragma once

#include <QEvent>
#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QWidget;

namespace fyrd {

/// Lets the keyboard stand in for the mouse on a widget, by sending it mouse events. F2 turns it on and off, the
/// arrows move it, Space clicks, and Shift+Space holds the button until the next Space.
class KeyboardPointer : public QObject {
public:
    explicit KeyboardPointer(QWidget &widget);

    /// The pointer's position in pixels; empty while it is off.
    std::optional<QPointF> position() const { return m_position; }

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool use(const QKeyEvent &key);
    void moveBy(QPointF direction, Qt::KeyboardModifiers modifiers);
    void send(QEvent::Type type);
    void turnOff();

    QWidget &m_widget;
    std::optional<QPointF> m_position;
    bool m_held = false;
};

} // namespace fyrd
