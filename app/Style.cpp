#include "app/Style.h"

#include "views/common/Icons.h"

#include <QPainter>
#include <QPalette>
#include <QStyleOption>

#include <cmath>

namespace fyrd {

namespace {

QColor blend(const QColor &ground, const QColor &tint, float share)
{
    return QColor::fromRgbF(std::lerp(ground.redF(), tint.redF(), share),
                            std::lerp(ground.greenF(), tint.greenF(), share),
                            std::lerp(ground.blueF(), tint.blueF(), share));
}

void drawButton(const QStyleOption &option, QPainter &painter)
{
    const QPalette &colours = option.palette;
    const auto is = [&](QStyle::StateFlag flag) { return option.state.testFlag(flag); };
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault
        = button && button->features.testFlag(QStyleOptionButton::DefaultButton) && is(QStyle::State_Enabled);
    const bool isDown = is(QStyle::State_Sunken) || is(QStyle::State_On);
    const bool hasKeys = is(QStyle::State_HasFocus) && is(QStyle::State_KeyboardFocusChange);
    const float tint = isDown ? 0.22F : is(QStyle::State_MouseOver) && is(QStyle::State_Enabled) ? 0.08F : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.color(isDown || isDefault || hasKeys ? QPalette::Highlight : QPalette::Mid));
    painter.setBrush(blend(colours.color(QPalette::Button), colours.color(QPalette::Highlight), tint));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

void drawTab(const QStyleOption &option, QPainter &painter)
{
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    if (isChosen || option.state.testFlag(QStyle::State_MouseOver))
        painter.fillRect(option.rect.adjusted(3, option.rect.height() - 3, -3, 0),
                         option.palette.color(isChosen ? QPalette::Highlight : QPalette::Mid));
}

} // namespace

Style::Style()
    : QProxyStyle("fusion")
{
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *answer) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    if (element == CE_TabBarTabShape)
        drawTab(*option, *painter);
    else if (element != CE_ToolBar)
        QProxyStyle::drawControl(element, option, painter, widget);
}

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
    if (element == PE_PanelButtonCommand)
        return drawButton(*option, *painter);
    if (element == PE_FrameTabBarBase)
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                                 option->palette.color(QPalette::Mid));
    if (element == PE_FrameTabWidget || element == PE_Frame) {
        painter->save();
        painter->setPen(option->palette.color(QPalette::Mid));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        return painter->restore();
    }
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
