#include "ProseDocument.h"

#include <QFont>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QTextBlockFormat>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextFormat>
#include <QTextFrameFormat>
#include <QTextLength>
#include <QTextOption>
#include <QTextTable>
#include <QTextTableCell>
#include <QTextTableCellFormat>
#include <QTextTableFormat>

#include <numeric>

namespace fyrd {

namespace {

/// Lists are paragraphs with a hanging mark, since a QTextList can't start at 1346 and is slow when it is long.
class DocumentFiller {
public:
    DocumentFiller(QTextDocument &document, const ProseStyle &style)
        : m_cursor(&document)
        , m_style(style)
        , m_font(document.defaultFont())
    {
    }

    void fill(const Prose &prose)
    {
        // Outside an edit block, each insertion would lay its paragraph out anew.
        m_cursor.beginEditBlock();
        for (qsizetype i = 0; i < prose.size(); ++i) {
            if (prose[i].kind == Block::Kind::Grid)
                addGridInParts(prose[i]);
            else
                addBlock(prose[i], i + 1 < prose.size() && prose[i + 1].listDepth > 0);
        }
        m_cursor.endEditBlock();
    }

private:
    QTextCharFormat formatOf(const SpanStyle &style, QTextCharFormat format) const
    {
        if (style.bold)
            format.setFontWeight(QFont::Bold);
        format.setFontItalic(style.italic);
        format.setFontStrikeOut(style.struck);
        if (style.code) {
            format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
            format.setFontPointSize(m_font.pointSizeF() * 0.9);
        }
        if (!style.link.isEmpty()) {
            format.setAnchor(true);
            format.setAnchorHref(style.link);
            format.setForeground(m_style.link);
        }
        if (style.badge != Provenance::Printed) {
            const QColor colour = style.badge == Provenance::Ruling ? m_style.rulingMark : m_style.recoveredMark;
            format.setFontPointSize(m_font.pointSizeF() * 0.8);
            format.setForeground(colour);
            format.setBackground(QColor(colour.red(), colour.green(), colour.blue(), 36));
            format.setAnchor(true);
            format.setAnchorHref("credits");
        }
        return format;
    }

    void addSpans(const Spans &spans, const QTextCharFormat &base)
    {
        for (const Span &span : spans) {
            const bool isBadge = span.style.badge != Provenance::Printed;
            m_cursor.insertText(isBadge ? QChar::Nbsp + span.text + QChar::Nbsp : span.unwrapped(),
                                formatOf(span.style, base));
        }
    }

    QTextBlockFormat layoutOf(const Block &block, bool listFollows) const
    {
        const bool isHeading = block.kind == Block::Kind::Heading;
        const double step = 2.5 * m_style.spacing;
        const double markRoom
            = block.mark.isEmpty() ? 0 : std::max(step, QFontMetricsF(m_font).horizontalAdvance(block.mark + "  "));

        QTextBlockFormat format;
        format.setHeadingLevel(block.headingLevel);
        format.setTopMargin(isHeading && m_cursor.position() > 0 ? 1.5 * m_style.spacing : 0);
        format.setBottomMargin(isHeading || (block.listDepth > 0 && listFollows) ? m_style.spacing / 2
                                                                                 : m_style.spacing);
        format.setLeftMargin(std::min(block.listDepth + block.quoteDepth, deepestIndent) * step
                             + std::max(0.0, markRoom - step));
        format.setTextIndent(-markRoom);
        if (markRoom > 0)
            format.setTabPositions({{markRoom, QTextOption::LeftTab}});
        if (block.kind == Block::Kind::Rule)
            format.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                               QTextLength(QTextLength::PercentageLength, 100));
        return format;
    }

    void addBlock(const Block &block, bool listFollows)
    {
        const QTextBlockFormat layout = layoutOf(block, listFollows);
        if (std::exchange(m_inEmptyBlock, false))
            m_cursor.setBlockFormat(layout);
        else
            m_cursor.insertBlock(layout, {});

        QTextCharFormat base;
        if (!block.mark.isEmpty())
            m_cursor.insertText(block.mark + u'\t', base);
        if (block.kind == Block::Kind::Heading) {
            base.setFontWeight(QFont::Bold);
            base.setFontPointSize(m_font.pointSizeF()
                                  * (block.headingLevel == 1   ? 1.6
                                     : block.headingLevel == 2 ? 1.18
                                                               : 1.0));
            base.setForeground(m_style.heading);
        }
        if (block.kind == Block::Kind::Picture)
            m_cursor.insertImage(block.picture);
        addSpans(block.spans, base);
    }

    /// The width that the grid needs if no word is to be broken.
    double leastWidthOf(const Block &grid) const
    {
        QFont bold = m_font;
        bold.setBold(true);
        const QFontMetricsF metrics(bold);
        QList<double> widths(grid.alignments.size());
        for (const auto &row : grid.rows) {
            for (qsizetype column = 0; column < std::min(row.size(), widths.size()); ++column) {
                for (const Span &span : row[column]) {
                    for (const QString &word : span.text.split(u' '))
                        widths[column] = std::max(widths[column], metrics.horizontalAdvance(word));
                }
            }
        }
        return std::accumulate(widths.begin(), widths.end(), 1.4 * m_style.spacing * double(widths.size()));
    }

    /// A grid of many columns that is too wide is set as several, which share its first column.
    void addGridInParts(const Block &grid)
    {
        constexpr qsizetype fewestColumns = 6;
        const qsizetype columns = grid.alignments.size();
        if (m_style.width <= 0 || columns < fewestColumns || leastWidthOf(grid) <= m_style.width)
            return addGrid(grid);
        const qsizetype middle = columns / 2 + 1;
        Block left = grid;
        Block right = grid;
        left.alignments.resize(middle);
        right.alignments.remove(1, middle - 1);
        for (auto &row : right.rows) {
            row.resize(columns);
            row.remove(1, middle - 1);
        }
        addGridInParts(left);
        addGridInParts(right);
    }

    void addGrid(const Block &grid)
    {
        QTextTableFormat format;
        format.setBorder(0);
        format.setBorderCollapse(true);
        format.setCellSpacing(0);
        format.setCellPadding(m_style.spacing / 2.5);
        format.setTopMargin(m_style.spacing);
        format.setBottomMargin(m_style.spacing);
        format.setHeaderRowCount(1);
        const QTextTable *table = m_cursor.insertTable(int(grid.rows.size()), int(grid.alignments.size()), format);

        for (int row = 0; row < table->rows(); ++row) {
            QTextTableCellFormat cellFormat;
            cellFormat.setLeftPadding(m_style.spacing * 0.7);
            cellFormat.setRightPadding(m_style.spacing * 0.7);
            cellFormat.setBottomBorder(1);
            cellFormat.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            cellFormat.setBottomBorderBrush(m_style.rule);
            QTextCharFormat base;
            if (row == 0) {
                cellFormat.setBackground(m_style.shade);
                base.setFontWeight(QFont::Bold);
            }
            for (int column = 0; column < table->columns(); ++column) {
                QTextTableCell cell = table->cellAt(row, column);
                cell.setFormat(cellFormat);
                m_cursor = cell.firstCursorPosition();
                QTextBlockFormat aligned;
                aligned.setAlignment(grid.alignments[column]);
                m_cursor.setBlockFormat(aligned);
                addSpans(grid.rows[row].value(column), base);
            }
        }
        m_cursor.movePosition(QTextCursor::End);
        m_inEmptyBlock = true;
    }

    static constexpr int deepestIndent = 8;

    QTextCursor m_cursor;
    ProseStyle m_style;
    QFont m_font;
    bool m_inEmptyBlock = true; ///< A document starts with one, and one follows each table.
};

} // namespace

void fillDocument(QTextDocument &document, const Prose &prose, const ProseStyle &style)
{
    document.setUndoRedoEnabled(false);
    DocumentFiller(document, style).fill(prose);
}

} // namespace fyrd
