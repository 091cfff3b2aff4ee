#include "Canvas.h"

#include "model/scenario/Geometry.h"

#include <QPainterPath>

namespace fyrd {

namespace {

constexpr double widestLettering = 170; // dots
constexpr int letteringFlags = int(Qt::AlignCenter) | int(Qt::TextWordWrap) | int(Qt::TextDontClip);

} // namespace

Canvas::Canvas(QPainter &painter, double dot, Ink ink, const QFont &font)
    : m_painter(painter)
    , m_dot(dot)
    , m_ink(ink)
    , m_font(font)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

QColor Canvas::wash(const QColor &colour) const
{
    const float white = m_ink == Ink::Saving ? 1.0F : m_ink == Ink::Print ? 0.2F : 0.0F;
    const auto paler = [white](float part) { return part + (1 - part) * white; };
    return QColor::fromRgbF(paler(colour.redF()), paler(colour.greenF()), paler(colour.blueF()), colour.alphaF());
}

QPen Canvas::pen(const QColor &colour, double dots, Qt::PenStyle style) const
{
    // A shade under one pixel takes the raster engine's much quicker path for thin lines.
    return {m_ink == Ink::Saving ? QColor(0x30, 0x30, 0x30, colour.alpha()) : colour, 0.999 * dots * m_dot, style,
            Qt::RoundCap, Qt::RoundJoin};
}

void Canvas::draw(const QPainterPath &path, const QBrush &brush, const QPen &pen) const
{
    // A PDF would keep what lies outside the clip, on every sheet of a mat.
    if (m_painter.hasClipping()
        && !m_painter.clipBoundingRect().intersects(withMargin(path.controlPointRect(), pen.widthF() + m_dot)))
        return;
    m_painter.setBrush(brush);
    m_painter.setPen(pen);
    m_painter.drawPath(path);
}

void Canvas::stroke(const QList<QLineF> &lines, const QPen &pen) const
{
    QPainterPath path;
    for (const QLineF &line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    draw(path, Qt::NoBrush, pen);
}

QFont Canvas::fontFor(const Lettering &lettering) const
{
    QFont font = m_font;
    font.setPixelSize(lettering.size);
    font.setBold(lettering.bold);
    font.setItalic(lettering.italic);
    return font;
}

QSizeF Canvas::measure(const QString &text, const Lettering &lettering) const
{
    const QSizeF size
        = QFontMetricsF(fontFor(lettering)).boundingRect({0, 0, widestLettering, 0}, letteringFlags, text).size();
    return QSizeF(std::max(size.width() + 8, size.height() + 2), size.height() + 2) * m_dot;
}

void Canvas::write(QPointF centre, const QString &text, const Lettering &lettering, double degrees) const
{
    const PainterSaver saver(m_painter);
    m_painter.translate(centre);
    m_painter.rotate(degrees);
    m_painter.scale(m_dot, m_dot);
    const QSizeF size = measure(text, lettering) / m_dot;
    if (lettering.plate.isValid()) {
        m_painter.setPen(lettering.bold ? QPen(lettering.colour, 0.8) : QPen(Qt::NoPen));
        m_painter.setBrush(lettering.plate);
        m_painter.drawRoundedRect(QRectF({-size.width() / 2, -size.height() / 2}, size), 7, 7);
    }
    m_painter.setFont(fontFor(lettering));
    m_painter.setPen(lettering.colour);
    m_painter.drawText(QRectF(-widestLettering / 2, -size.height() / 2, widestLettering, size.height()), letteringFlags,
                       text);
}

} // namespace fyrd
