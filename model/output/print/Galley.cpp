#include "Galley.h"

#include "model/output/drawing/Canvas.h"

#include <QRegularExpression>
#include <QTextCharFormat>
#include <QTextOption>

namespace fyrd {

namespace {

constexpr double leading = 1.24; // of the type's size

std::shared_ptr<QTextLayout> layOut(const Text &text, const QFont &font, double width, Qt::Alignment alignment,
                                    QTextOption::WrapMode wrap)
{
    auto layout = std::make_shared<QTextLayout>(
        QString(text.characters).remove(u'\r').replace(u'\n', QChar::LineSeparator), font);
    QTextOption option(alignment);
    option.setUseDesignMetrics(true);
    option.setWrapMode(wrap);
    layout->setTextOption(option);
    layout->setFormats(text.formats);
    // Cached glyphs take kilobytes for each layout, but without them each line that is drawn shapes its whole text
    // anew.
    constexpr qsizetype fewLines = 20;
    layout->setCacheEnabled(text.characters.size() > fewLines);
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine())
        line.setLineWidth(width);
    layout->endLayout();
    return layout;
}

} // namespace

double heightOf(const Galley &galley)
{
    double height = galley.isEmpty() ? 0 : -galley.first().spaceBefore;
    for (const Slice &slice : galley)
        height += slice.spaceBefore + slice.height;
    return height;
}

void paintGalley(QPainter &painter, const Galley &galley, QPointF at)
{
    at.ry() -= galley.value(0).spaceBefore;
    for (const Slice &slice : galley) {
        const PainterSaver saver(painter);
        at.ry() += slice.spaceBefore;
        painter.translate(at);
        painter.setPen(Qt::black);
        slice.paint(painter);
        at.ry() += slice.height;
    }
}

Galley keptTogether(Galley galley, bool withNextToo)
{
    for (Slice &slice : galley)
        slice.keepWithNext = withNextToo || &slice != &galley.last();
    return galley;
}

Galley spacedBy(double space, Galley galley)
{
    if (!galley.isEmpty())
        galley.first().spaceBefore = space;
    return galley;
}

Galley indented(double indent, Galley galley)
{
    for (Slice &slice : galley) {
        slice.paint = [indent, paint = slice.paint](QPainter &painter) {
            painter.translate(indent, 0);
            paint(painter);
        };
    }
    return galley;
}

QFont printFont(Face face, double points, bool bold)
{
    QFont font(face == Face::Serif ? "Linux Libertine O" : "Linux Biolinum O");
    font.setStyleHint(face == Face::Serif ? QFont::Serif : QFont::SansSerif);
    font.setPixelSize(qRound(points * pageUnitsPerInch / 72));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any letter spacing turns off ligatures, which can't be copied out of Qt's PDFs.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 32);
    return font;
}

Text::Text(QString text)
    : characters(std::move(text))
{
}

Text::Text(QString text, const QTextCharFormat &format)
    : characters(std::move(text))
    , formats{{0, int(characters.size()), format}}
{
}

Text Text::bold(const QString &text)
{
    QTextCharFormat format;
    format.setFontWeight(QFont::Bold);
    return {text, format};
}

Text Text::faint(const QString &text)
{
    QTextCharFormat format;
    format.setForeground(QColor(0x505050));
    return {text, format};
}

Text &Text::operator+=(const Text &next)
{
    for (QTextLayout::FormatRange range : next.formats) {
        range.start += int(characters.size());
        formats << range;
    }
    characters += next.characters;
    return *this;
}

Galley typesetLines(const Text &text, const QFont &font, double width, Qt::Alignment alignment)
{
    // Qt would measure an endless word to its end on every line, before it gave up and broke it.
    static const QRegularExpression endlessWord(R"((?<!\S)\S{2000})");
    const auto layout = layOut(text, font, width, alignment,
                               text.characters.contains(endlessWord) ? QTextOption::WrapAnywhere
                                                                     : QTextOption::WrapAtWordBoundaryOrAnywhere);
    const int count = layout->lineCount();
    const double size = font.pixelSize();
    Galley galley;
    for (int i = 0; i < count; ++i) {
        galley << Slice{.height = leading * size,
                        .paint =
                            [layout, i, size](QPainter &painter) {
                                const QTextLine line = layout->lineAt(i);
                                line.draw(&painter, {0, 0.92 * size - line.ascent()});
                            },
                        .keepWithNext = i + 1 < count && (i == 0 || i + 2 == count)};
    }
    return galley;
}

std::pair<double, double> widthsOf(const Text &text, const QFont &font)
{
    const auto widest = [&](double width) {
        const auto layout = layOut(text, font, width, Qt::AlignLeft, QTextOption::WordWrap);
        double natural = 0;
        for (int i = 0; i < layout->lineCount(); ++i)
            natural = std::max(natural, layout->lineAt(i).naturalTextWidth());
        return natural + 2;
    };
    return {widest(1000 * mm), widest(0)};
}

} // namespace fyrd
