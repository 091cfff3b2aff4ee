#include "views/board/KeyboardPointer.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

namespace fyrd {

KeyboardPointer::KeyboardPointer(QWidget &widget)
    : m_widget(widget)
{
    widget.installEventFilter(this);
}

bool KeyboardPointer::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseMove && event->spontaneous())
        turnOff();
    return event->type() == QEvent::KeyPress && use(*static_cast<QKeyEvent *>(event));
}

bool KeyboardPointer::use(const QKeyEvent &key)
{
    if (!m_position) {
        if (key.key() != Qt::Key_F2)
            return false;
        m_position = QRectF(m_widget.rect()).center();
        send(QEvent::MouseMove);
        return true;
    }
    switch (key.key()) {
    case Qt::Key_F2: turnOff(); break;
    case Qt::Key_Left: moveBy({-1, 0}, key.modifiers()); break;
    case Qt::Key_Right: moveBy({1, 0}, key.modifiers()); break;
    case Qt::Key_Up: moveBy({0, -1}, key.modifiers()); break;
    case Qt::Key_Down: moveBy({0, 1}, key.modifiers()); break;
    case Qt::Key_Space:
        if (!m_held)
            send(QEvent::MouseButtonPress);
        if (!(key.modifiers() & Qt::ShiftModifier))
            send(QEvent::MouseButtonRelease);
        break;
    default: return false;
    }
    return true;
}

void KeyboardPointer::moveBy(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    const double pixels = modifiers & Qt::ShiftModifier ? 50 : modifiers & Qt::ControlModifier ? 1 : 10;
    const QPointF wanted = *m_position + pixels * direction;
    m_position
        = {std::clamp<double>(wanted.x(), 0, m_widget.width()), std::clamp<double>(wanted.y(), 0, m_widget.height())};
    send(QEvent::MouseMove);
}

void KeyboardPointer::send(QEvent::Type type)
{
    const bool isMove = type == QEvent::MouseMove;
    m_held = isMove ? m_held : type == QEvent::MouseButtonPress;
    QMouseEvent event(type, *m_position, m_widget.mapToGlobal(*m_position), isMove ? Qt::NoButton : Qt::LeftButton,
                      m_held ? Qt::LeftButton : Qt::NoButton, {});
    QApplication::sendEvent(&m_widget, &event);
}

void KeyboardPointer::turnOff()
{
    if (m_held)
        send(QEvent::MouseButtonRelease);
    m_position.reset();
    m_widget.update();
}

} // namespace fyrd
