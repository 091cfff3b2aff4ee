#include "app/Style.h"

#include "views/common/Icons.h"

#include <QPalette>
#include <QStyleOption>

namespace fyrd {

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    // Qt's own icons are black, and reading them loads every image plug-in before the window can open.
    switch (icon) {
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("overflow");
    case SP_TitleBarCloseButton: return themedIcon("close");
    case SP_TitleBarNormalButton: return themedIcon("lookup");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (!button || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
        || option->palette.color(QPalette::Base).lightness() >= 128)
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion outlines a box in a darker shade of the window's colour.
    QStyleOptionButton outlined = *button;
    outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::Text));
    QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
}

} // namespace fyrd
