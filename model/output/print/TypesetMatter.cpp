#include "Typesetter.h"
#include "model/output/drawing/MapImage.h"

#include <QColor>
#include <QFont>
#include <QMap>
#include <QPainter>
#include <QSvgRenderer>
#include <QTextCharFormat>
#include <QTextFormat>

namespace fyrd {

namespace {

Cell sampleCell(const Typesetter &setter, const GridCell::Sample &sample)
{
    const QSizeF size(2.7 * setter.em(), 1.65 * setter.em());
    return {size, [=](QPainter &painter) {
                painter.setFont(setter.font(Face::Sans));
                std::visit(
                    [&](const auto &each) { paintSwatch(painter, QRectF({}, size), 0.15 * mm, setter.ink, each); },
                    sample);
            }};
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
    const Text text = setter.text(block.spans);
    const int level = block.listDepth + block.quoteDepth;
    if (!block.mark.isEmpty())
        return setter.listItem(block.mark, text, level);

    switch (block.kind) {
    case Block::Kind::Grid: return setter.tabulate(gridOf(block));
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

Text Typesetter::text(const Spans &spans) const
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
            format.setProperty(QTextFormat::FontPixelSize, qRound(0.8 * em()));
            format.setFontFamilies(printFont(Face::Sans, 1).families());
            format.setBackground(QColor(0xe6e2d8));
            text += Text(QChar::Nbsp + span.text + QChar::Nbsp, format);
        } else if (span.style.faint) {
            text += Text::faint(span.text);
        } else {
            text += format.propertyCount() == 0 ? Text(span.unwrapped()) : Text(span.unwrapped(), format);
        }
    }
    return text;
}

Galley Typesetter::prose(const Prose &prose, const QMap<QString, QByteArray> &diagrams) const
{
    Galley galley;
    for (const Block &block : prose)
        galley += typesetBlock(*this, block, diagrams);
    return galley;
}

Galley Typesetter::tabulate(const Grid &grid) const
{
    QList<CellRow> rows;
    for (const GridRow &row : grid.rows) {
        rows.emplaceBack();
        for (const GridCell &cell : row)
            rows.last() << (cell.sample ? sampleCell(*this, *cell.sample) : Cell(text(cell.spans), cell.alignment));
    }
    return rows.isEmpty() ? Galley() : this->grid(rows);
}

} // namespace fyrd
