#include "Typesetter.h"
#include "model/reference/Prose.h"

#include <QColor>
#include <QFont>
#include <QMap>
#include <QPainter>
#include <QSvgRenderer>
#include <QTextCharFormat>
#include <QTextFormat>

namespace fyrd {

namespace {

Text textOf(const Typesetter &setter, const Spans &spans)
{
    Text text;
    for (const Span &span : spans) {
        QTextCharFormat format;
        if (span.style.bold)
            format.setFontWeight(QFont::Bold);
        if (span.style.italic)
            format.setFontItalic(true);
        if (span.style.struck)
            format.setFontStrikeOut(true);
        if (span.style.badge != Provenance::Printed) {
            format.setProperty(QTextFormat::FontPixelSize, qRound(0.8 * setter.em()));
            format.setFontFamilies(printFont(Face::Sans, 1).families());
            format.setBackground(QColor(0xe6e2d8));
            text += Text(QChar::Nbsp + span.text + QChar::Nbsp, format);
        } else {
            text += format.propertyCount() == 0 ? Text(span.unwrapped()) : Text(span.unwrapped(), format);
        }
    }
    return text;
}

QList<CellRow> cellsOf(const Typesetter &setter, const Block &grid)
{
    QList<CellRow> rows;
    for (const QList<Spans> &row : grid.rows) {
        rows.emplaceBack();
        for (qsizetype column = 0; column < grid.alignments.size(); ++column)
            rows.last() << Cell(textOf(setter, row.value(column)), grid.alignments[column]);
    }
    return rows;
}

Galley typesetDiagram(const Typesetter &setter, QByteArray svg)
{
    const auto renderer = std::make_shared<QSvgRenderer>(svg.replace("currentColor", "#000"));
    const QSizeF size
        = QSizeF(renderer->defaultSize()).scaled(std::min(setter.width, 78 * mm), 90 * mm, Qt::KeepAspectRatio);
    return {{size.height(), [renderer, size](QPainter &painter) { renderer->render(&painter, QRectF({}, size)); },
             setter.em() / 2}};
}

Galley typesetBlock(const Typesetter &setter, const Block &block, const QMap<QString, QByteArray> &diagrams)
{
    const Text text = textOf(setter, block.spans);
    const int level = block.listDepth + block.quoteDepth;
    if (!block.mark.isEmpty())
        return setter.listItem(block.mark, text, level);

    switch (block.kind) {
    case Block::Kind::Grid: return setter.grid(cellsOf(setter, block));
    case Block::Kind::Picture: return typesetDiagram(setter, diagrams[block.picture]);
    case Block::Kind::Rule: return setter.rule();
    case Block::Kind::Heading:
        return spacedBy(
            0.6 * setter.em(),
            keptTogether(typesetLines(text, printFont(Face::Sans, setter.points, true), setter.width), true));
    case Block::Kind::Code:
    case Block::Kind::Paragraph: break;
    }
    const double indent = std::min(1.4 * setter.em() * level, setter.width / 2);
    return indented(indent, setter.at(setter.width - indent).paragraph(text));
}

} // namespace

Galley Typesetter::markdown(const QString &markdown, const QMap<QString, QByteArray> &diagrams) const
{
    Galley galley;
    for (const Block &block : readMarkdown(markdown, diagrams.keys()))
        galley += typesetBlock(*this, block, diagrams);
    return galley;
}

} // namespace fyrd
