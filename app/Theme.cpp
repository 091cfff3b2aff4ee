#include "app/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace fyrd {

namespace {

constexpr auto themeKey = "theme";

QPalette paletteFrom(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, base.lightness() < 128 ? base.lighter(135) : base.darker(104));
    palette.setColor(QPalette::Highlight, QColor(0x2f78bd));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(base.lightness() < 128 ? 0x7cc0f5 : 0x145f9e));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8a8a8a));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8a8a8a));
    }
    return palette;
}

} // namespace

Theme savedTheme()
{
    return themeIds.parse(QSettings().value(themeKey).toString()).value_or(Theme::System);
}

void applyTheme(Theme theme)
{
    QSettings().setValue(themeKey, themeIds(theme));
    if (theme == Theme::System)
        QApplication::setPalette(QPalette());
    else if (theme == Theme::Light)
        QApplication::setPalette(paletteFrom(0xefefef, Qt::white, Qt::black));
    else
        QApplication::setPalette(paletteFrom(0x4a4d54, 0x1d1f22, 0xe8e8e8));
}

} // namespace fyrd
