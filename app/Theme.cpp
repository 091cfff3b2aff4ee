#include "app/Theme.h"

#include <QApplication>
#include <QPalette>
#include <QRgb>
#include <QSettings>

namespace fyrd {

namespace {

constexpr auto themeKey = "theme";

/// Vellum and ink by day, and oak by night, with the maps' madder red for what is chosen.
QPalette paletteFor(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xfbf8f0, 0x4a443c), pick(0xf1ebdd, 0x35312c));
    palette.setColor(QPalette::Base, pick(0xfffdf8, 0x211f1c));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f2e6, 0x2b2824));
    palette.setColor(QPalette::Mid, pick(0xc9bfa9, 0x70675a));
    palette.setColor(QPalette::Highlight, pick(0x9a3a12, 0xb4501f));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x145f9e, 0x8cc8f7));
    palette.setColor(QPalette::PlaceholderText, pick(0x7d7465, 0xa59c8d));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x241f19, 0xefe8da));
        palette.setColor(QPalette::Disabled, role, pick(0x968c7b, 0x8f8677));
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
    if (theme != savedTheme())
        QSettings().setValue(themeKey, themeIds(theme));
    QApplication::setPalette(QPalette()); // That gives back the desktop's colours, which say whether it is dark.
    const bool isDesktopDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    QApplication::setPalette(paletteFor(theme == Theme::System ? isDesktopDark : theme == Theme::Dark));
}

} // namespace fyrd
