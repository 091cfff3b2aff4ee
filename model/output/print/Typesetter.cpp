#include "Typesetter.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextCharFormat>

namespace fyrd {

namespace {

Text tinted(const QString &text, const QColor &colour)
{
    QTextCharFormat format;
    format.setForeground(colour);
    return {text, format};
}

Slice ruleAcross(double width, double thickness, double height, const QColor &colour)
{
    return {height, [=](QPainter &painter) {
                painter.fillRect(QRectF(0, (height - thickness) / 2, width, thickness), colour);
            }};
}

} // namespace

QColor Typesetter::accent() const
{
    return ink == Ink::Saving ? QColor(Qt::black) : QColor(0x7a2410);
}

QColor Typesetter::shade() const
{
    return ink == Ink::Saving ? QColor(Qt::white) : QColor(0xf1ebdc);
}

Galley Typesetter::title(const QString &title, const QString &subtitle, double titlePoints) const
{
    constexpr qsizetype longTitle = 45;
    const QFont font = printFont(Face::Serif, title.size() > longTitle ? 0.68 * titlePoints : titlePoints, true);
    return keptTogether(typesetLines(tinted(title.simplified(), accent()), font, width)
                                + (subtitle.isEmpty() ? Galley()
                                                      : typesetLines(Text::faint(subtitle.simplified()),
                                                                     printFont(Face::Sans, 10), width))
                            << ruleAcross(width, 0.5 * mm, 3 * mm, accent()),
                        true);
}

Galley Typesetter::heading(const QString &text) const
{
    const Galley lines
        = typesetLines(tinted(text.simplified(), accent()), printFont(Face::Sans, 1.3 * points, true), width)
          << ruleAcross(width, 0.2 * mm, 0.5 * mm, accent());
    return spacedBy(1.3 * em(), keptTogether(lines, true));
}

Galley Typesetter::headed(const QString &heading, const Galley &body) const
{
    return body.isEmpty() ? body : this->heading(heading) + body;
}

Galley Typesetter::subheading(const QString &text) const
{
    return spacedBy(0.85 * em(), keptTogether(typesetLines(tinted(text.simplified(), accent()),
                                                           printFont(Face::Sans, 1.05 * points, true), width),
                                              true));
}

Galley Typesetter::paragraph(const Text &text) const
{
    return spacedBy(0.42 * em(), typesetLines(text, font(), width));
}

Galley Typesetter::note(const QString &text) const
{
    return spacedBy(0.42 * em(),
                    typesetLines(Text::faint(text), printFont(Face::Sans, std::max(7.0, 0.85 * points)), width));
}

Galley Typesetter::rule() const
{
    return {ruleAcross(width, 0.15 * mm, em(), Qt::gray)};
}

Galley Typesetter::listItem(const QString &mark, const Text &text, int level) const
{
    const double step = 1.4 * em();
    const double gap = 0.4 * em();
    const double markRoom = std::max(step, QFontMetricsF(font()).horizontalAdvance(mark) + gap + 2);
    const double indent = std::min((level - 1) * step, width / 2) + markRoom;
    const Galley bullet = typesetLines(mark, font(), markRoom + step, Qt::AlignRight);
    Galley lines = typesetLines(text, font(), width - indent);
    lines.first().paint = [bullet, x = -markRoom - step - gap, line = lines.first().paint](QPainter &painter) {
        paintGalley(painter, bullet, {x, 0});
        line(painter);
    };
    return spacedBy(0.25 * em(), indented(indent, lines));
}

} // namespace fyrd
