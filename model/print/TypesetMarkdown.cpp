#include "model/print/Typesetter.h"
#include "model/reference/Markdown.h"

#include <QSvgRenderer>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace fyrd {

namespace {

Text textOf(const QTextBlock &block)
{
    Text text = block.text();
    for (QTextLayout::FormatRange range : block.textFormats()) {
        const QTextCharFormat source = std::exchange(range.format, {});
        if (source.fontWeight() > QFont::Normal)
            range.format.setFontWeight(QFont::Bold);
        // Qt reads _this_ as underlined.
        range.format.setFontItalic(source.fontItalic() || (source.fontUnderline() && !source.isAnchor()));
        range.format.setFontStrikeOut(source.fontStrikeOut());
        if (source.hasProperty(QTextFormat::BackgroundBrush)) { // a badge
            range.format.setProperty(QTextFormat::FontPixelSize, qRound(source.fontPointSize()));
            range.format.setFontFamilies(printFont(Face::Sans, 1).families());
            range.format.setBackground(QColor(0xe6e2d8));
        }
        text.formats << range;
    }
    return text;
}

QList<CellRow> cellsOf(const QTextTable &table)
{
    QList<CellRow> rows(table.rows());
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column)
            rows[row] << Cell(textOf(table.cellAt(row, column).firstCursorPosition().block()));
    }
    return rows;
}

Galley setDiagram(const Typesetter &setter, QByteArray svg)
{
    const auto renderer = std::make_shared<QSvgRenderer>(svg.replace("currentColor", "#000"));
    const QSizeF size
        = QSizeF(renderer->defaultSize()).scaled(std::min(setter.width, 78 * mm), 90 * mm, Qt::KeepAspectRatio);
    return {{size.height(), [renderer, size](QPainter &painter) { renderer->render(&painter, QRectF({}, size)); },
             setter.em() / 2}};
}

Galley setBlock(const Typesetter &setter, const QTextBlock &block, const QMap<QString, QByteArray> &diagrams)
{
    const QTextBlockFormat format = block.blockFormat();
    if (block.text().trimmed().isEmpty())
        return {};
    if (const QTextImageFormat image = block.begin().fragment().charFormat().toImageFormat();
        diagrams.contains(image.name()))
        return setDiagram(setter, diagrams[image.name()]);
    if (format.headingLevel() > 0)
        return spacedBy(
            0.6 * setter.em(),
            keptTogether(setLines(block.text(), printFont(Face::Sans, setter.points, true), setter.width), true));
    if (const QTextList *list = block.textList()) {
        const bool numbered = list->format().style() <= QTextListFormat::ListDecimal;
        return setter.listItem(numbered ? list->itemText(block) : "•", textOf(block), list->format().indent());
    }
    const int level = format.intProperty(QTextFormat::BlockQuoteLevel) + format.indent();
    const double indent = std::min(1.4 * setter.em() * level, setter.width / 2);
    return indented(indent, setter.at(setter.width - indent).paragraph(textOf(block)));
}

} // namespace

Galley Typesetter::markdown(const QString &markdown, const QMap<QString, QByteArray> &diagrams) const
{
    // The document only parses, so its "points" can be page units.
    QTextDocument document;
    document.setDefaultFont(QFont(QString(), qRound(em())));
    setMarkdown(document, markdown, {}, diagrams.keys());

    Galley galley;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        const auto *grid = qobject_cast<QTextTable *>(part.currentFrame());
        galley += grid ? table(cellsOf(*grid)) : setBlock(*this, part.currentBlock(), diagrams);
    }
    return galley;
}

} // namespace fyrd
