#include "views/common/Icons.h"

#include "model/base/Files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace fyrd {

namespace {

QImage renderAt(QByteArray svg, const QColor &colour, QSize size, double pixelRatio = 1)
{
    QSvgRenderer renderer(svg.replace("currentColor", colour.name().toLatin1()));
    QImage image((size.isValid() ? size : renderer.defaultSize()) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString path, bool isOnDark = false)
        : m_path(std::move(path))
        , m_isOnDark(isOnDark)
    {
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour
            = m_isOnDark ? QColor(mode == QIcon::Disabled ? 0x857b6b : 0xf3ead6)
                         : QApplication::palette().color(group, mode == QIcon::Selected ? QPalette::HighlightedText
                                                                                        : QPalette::WindowText);
        const int side = std::min(size.width(), size.height());
        const QString key = m_path + colour.name() + u' ' + QString::number(side);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap::fromImage(renderAt(readFile(m_path).value(), colour, {side, side}));
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QIconEngine *clone() const override { return new ThemedIconEngine(m_path, m_isOnDark); }

private:
    QString m_path;
    bool m_isOnDark;
};

} // namespace

QIcon themedIcon(const QString &name)
{
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(":/icons/" + name + ".svg"));
}

QIcon iconOnDark(const QString &name)
{
    return QIcon(new ThemedIconEngine(":/icons/" + name + ".svg", true));
}

QImage renderSvg(const QByteArray &svg, const QColor &colour, double pixelRatio)
{
    return renderAt(svg, colour, {}, pixelRatio);
}

} // namespace fyrd
