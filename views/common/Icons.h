#pragma once

#include <QIcon>
#include <QImage>

namespace fyrd {

/// One of resources/icons, drawn in the palette's text colour at whatever size it is needed.
QIcon themedIcon(const QString &name);
/// The same icon in a pale colour, whatever the palette.
QIcon iconOnDark(const QString &name);
/// \a svg at its own size, with `currentColor` as \a colour.
QImage renderSvg(const QByteArray &svg, const QColor &colour, double pixelRatio);

} // namespace fyrd
