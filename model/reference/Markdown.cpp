#include "Markdown.h"

#include "model/support/Tr.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace fyrd {

namespace {

QString withPicturesAsText(const QString &markdown, const QStringList &allowed)
{
    static const QRegularExpression picture(R"(!\[(?=[^\]\n]{0,200}\]\(([^)\n]{0,200})\))?)");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : picture.globalMatch(markdown)) {
        text
            += markdown.mid(done, match.capturedStart() - done) + (allowed.contains(match.captured(1)) ? "![" : "!\\[");
        done = match.capturedEnd();
    }
    return text + markdown.mid(done);
}

void dressText(QTextCursor &cursor, const QTextBlock &block, const MarkdownStyle &style)
{
    const double size = block.document()->defaultFont().pointSizeF();
    const int level = block.blockFormat().headingLevel();
    const int start = block.position();
    for (QTextLayout::FormatRange range : block.textFormats()) {
        QTextCharFormat &format = range.format;
        if (level > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setFontPointSize(size * (level == 1 ? 1.6 : level == 2 ? 1.18 : 1.0));
            format.setForeground(style.heading);
        }
        if (format.isAnchor() && style.link.isValid()) {
            format.setForeground(style.link);
        } else if (format.isAnchor()) {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
        }
        if (format.hasProperty(QTextFormat::FontFamilies)) { // code, which comes in the system's own size
            format.clearProperty(QTextFormat::FontPixelSize);
            format.setFontPointSize(size * 0.9);
        }
        cursor.setPosition(start + range.start);
        cursor.setPosition(start + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void spaceBlock(QTextCursor &cursor, const QTextBlock &block, const MarkdownStyle &style)
{
    cursor.setPosition(block.position());
    QTextBlockFormat format = block.blockFormat();
    const bool inTable = cursor.currentTable();
    const bool isHeading = format.headingLevel() > 0;
    const bool listGoesOn = block.textList() && block.next().textList();
    format.setTopMargin(isHeading && block.position() > 0 ? 1.5 * style.spacing : 0);
    format.setBottomMargin(inTable ? 0 : isHeading || listGoesOn ? style.spacing / 2 : style.spacing);
    format.setNonBreakableLines(false);
    cursor.setBlockFormat(format);
}

void dressTable(QTextTable &table, const MarkdownStyle &style)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(style.spacing / 2.5);
    format.setTopMargin(style.spacing);
    format.setBottomMargin(style.spacing);
    format.setHeaderRowCount(1);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat cellFormat = cell.format().toTableCellFormat();
            cellFormat.setLeftPadding(style.spacing * 0.7);
            cellFormat.setRightPadding(style.spacing * 0.7);
            cellFormat.setBottomBorder(1);
            cellFormat.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            cellFormat.setBottomBorderBrush(style.rule);
            if (row == 0)
                cellFormat.setBackground(style.shade);
            cell.setFormat(cellFormat);
        }
    }
}

void makeBadges(QTextDocument &document, const QString &mark, const QString &word, const QColor &colour)
{
    QTextCharFormat badge;
    badge.setFontPointSize(document.defaultFont().pointSizeF() * 0.8);
    badge.setForeground(colour);
    badge.setBackground(QColor(colour.red(), colour.green(), colour.blue(), 36));
    badge.setAnchor(true);
    badge.setAnchorHref("credits");
    for (QTextCursor found = document.find(mark); !found.isNull(); found = document.find(mark, found))
        found.insertText(QChar::Nbsp + word + QChar::Nbsp, badge);
}

} // namespace

void setMarkdown(QTextDocument &document, const QString &markdown, const MarkdownStyle &style,
                 const QStringList &pictures)
{
    document.setUndoRedoEnabled(false);
    document.setIndentWidth(2.5 * style.spacing);
    // Outside an edit block, each insertion would lay its paragraph out anew.
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    document.setMarkdown(withPicturesAsText(markdown, pictures),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                             | QTextDocument::MarkdownNoHTML);
    cursor.endEditBlock(); // which is when the document learns of its tables

    cursor.beginEditBlock();

    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        dressText(cursor, block, style);
        spaceBlock(cursor, block, style);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            dressTable(*table, style);
    }
    makeBadges(document, "[ruling]", Tr::tr("ruling"), style.rulingMark);
    makeBadges(document, "[recovered]", Tr::tr("recovered"), style.recoveredMark);
    cursor.endEditBlock();
}

QString escapeMarkdown(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|~#&]|^[-+]|(?<=^\d|^\d\d)[.)]))");
    return text.simplified().replace(special, R"(\\1)");
}

QString markdownTable(const QList<QStringList> &rows)
{
    QStringList lines;
    for (const QStringList &row : rows)
        lines << "| " + row.join(" | ") + " |";
    lines.insert(1, QString("|---").repeated(rows.first().size()) + u'|');
    return lines.join(u'\n');
}

QString markdownLink(const QString &text, const QString &article)
{
    return QStringLiteral("[%1](%2)").arg(escapeMarkdown(text), article);
}

} // namespace fyrd
