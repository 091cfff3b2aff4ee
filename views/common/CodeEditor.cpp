#include "CodeEditor.h"

#include <QEvent>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextEdit>
#include <QTextFormat>

#include <array>

namespace fyrd {

namespace {

class Highlighter final : public QSyntaxHighlighter {
public:
    explicit Highlighter(QPlainTextEdit &editor)
        : QSyntaxHighlighter(editor.document())
        , m_editor(editor)
    {
        editor.installEventFilter(this);
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

protected:
    void highlightBlock(const QString &text) override
    {
        // A group for each colour: a comment, a text, a keyword, a roll or a number, and a variable.
        static const QRegularExpression token(
            R"((\\[^\\]*(?:\\|$))|("[^"]*"?)|(?<![a-z])(output|named|function|result|if|else|loop|over|set)(?![a-z]))"
            R"(|(\d+|D(?=\d)|(?<![a-z])d(?![a-z]))|([A-Z_][A-Z0-9_]*)|[a-z]+)");
        constexpr std::array onLight{0x6a6a6a, 0x1e7a34, 0x7a1f9c, 0xa8430b, 0x145f9e};
        constexpr std::array onDark{0x9a9a9a, 0x7fd191, 0xd39bf0, 0xffa770, 0x7dbcf5};
        const auto &colours = m_editor.palette().base().color().lightness() > 127 ? onLight : onDark;

        // A comment that runs on from the line before is read as if it began here.
        const int lead = previousBlockState() == 1 ? 1 : 0;
        setCurrentBlockState(0);
        for (const QRegularExpressionMatch &match : token.globalMatch(QString(lead, u'\\') + text)) {
            const int group = match.lastCapturedIndex();
            if (group == 0)
                continue;
            QTextCharFormat format;
            format.setForeground(QColor(colours.at(group - 1)));
            format.setFontItalic(group == 1);
            format.setFontWeight(group == 3 ? QFont::Bold : QFont::Normal);
            const int start = std::max(0, int(match.capturedStart()) - lead);
            setFormat(start, int(match.capturedEnd()) - lead - start, format);
            setCurrentBlockState(group == 1 && match.captured().count(u'\\') == 1 ? 1 : 0);
        }
    }

private:
    const QPlainTextEdit &m_editor;
};

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Dice program"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabChangesFocus(true);
    setTabStopDistance(2 * fontMetrics().averageCharWidth());
    new Highlighter(*this);
}

void CodeEditor::markFault(const std::optional<dicecode::Fault> &fault)
{
    const QTextBlock line = document()->findBlockByNumber(fault ? fault->line - 1 : -1);
    if (!line.isValid())
        return setExtraSelections({});
    QTextEdit::ExtraSelection place{QTextCursor(line)};
    place.cursor.setPosition(line.position() + std::min(fault->column - 1, line.length() - 1));
    QTextEdit::ExtraSelection wholeLine = place;
    wholeLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    wholeLine.format.setBackground(QColor(225, 20, 20, 28));
    place.cursor.movePosition(place.cursor.atBlockEnd() ? QTextCursor::PreviousCharacter : QTextCursor::NextCharacter,
                              QTextCursor::KeepAnchor);
    place.format.setBackground(QColor(225, 20, 20, 110));
    setExtraSelections({wholeLine, place});
}

void CodeEditor::goToFault()
{
    if (!extraSelections().isEmpty())
        setTextCursor(extraSelections().constFirst().cursor);
    setFocus();
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    static const QRegularExpression indent("^[ \t]*");
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (event->matches(QKeySequence::InsertParagraphSeparator))
        insertPlainText(indent.match(line).captured());
}

} // namespace fyrd
