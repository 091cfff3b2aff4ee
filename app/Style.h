#pragma once

#include <QIcon>
#include <QProxyStyle>

namespace fyrd {

/// The desktop's style, mended where it can't be seen in dark colours.
class Style : public QProxyStyle {
public:
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
};

} // namespace fyrd
