#include "MarkdownView.h"

#include "Icons.h"
#include "model/reference/ProseDocument.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QFont>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextOption>

namespace fyrd {

namespace {

constexpr int textMargin = 10;

/// A text widget lays all of a document out on the window's thread, so it gets no more than it can do at once.
Prose shortenedForScreen(Prose prose)
{
    constexpr qsizetype mostParts = 2'000; // Each is a paragraph or a cell.
    qsizetype room = mostParts;
    for (qsizetype i = 0; i < prose.size(); ++i) {
        Block &block = prose[i];
        const qsizetype columns = block.alignments.size();
        const qsizetype parts = std::max<qsizetype>(1, columns * block.rows.size());
        if (parts > room) {
            block.rows.resize(columns > 0 ? room / columns : 0);
            prose.resize(block.rows.isEmpty() ? i : i + 1);
            return prose << Block{.spans = {{MarkdownView::tr("The rest is too long to show here. It is all printed."),
                                             {.italic = true}}}};
        }
        room -= parts;
    }
    return prose;
}

} // namespace

MarkdownView::MarkdownView(QWidget *parent)
    : QTextBrowser(parent)
{
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WordWrap);
}

void MarkdownView::display(const QString &markdown, const QMap<QString, QByteArray> &diagrams)
{
    if (markdown == m_markdown)
        return;
    m_markdown = markdown;
    m_diagrams = diagrams;
    render();
}

QVariant MarkdownView::loadResource(int /*type*/, const QUrl &name)
{
    // Returns an empty picture rather than none, or the document would look on the disk.
    const QByteArray bytes = m_diagrams.value(name.toString());
    if (name.toString().endsWith(".png") && !bytes.isEmpty()) {
        QImage picture = QImage::fromData(bytes, "png");
        picture = picture.scaledToWidth(
            int(std::min<double>(picture.width(), std::max(100.0, roomForText())) * devicePixelRatio()),
            Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
    return bytes.isEmpty() ? QImage() : renderSvg(bytes, palette().color(QPalette::Text), devicePixelRatio());
}

double MarkdownView::roomForText() const
{
    return width() - 2 * (frameWidth() + textMargin) - verticalScrollBar()->sizeHint().width();
}

void MarkdownView::scrollToHeading(const std::function<bool(const QString &)> &isWanted)
{
    document()->size(); // A long document is otherwise laid out bit by bit, and can't be scrolled to its end.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && isWanted(block.text()))
            return verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top())
                                                 - textMargin);
    }
}

void MarkdownView::wheelEvent(QWheelEvent *event)
{
    const QFont before = font();
    QTextBrowser::wheelEvent(event);
    if (font() != before)
        emit zoomed();
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        render();
}

void MarkdownView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    // Only grids and pictures depend on the width.
    if (std::exchange(m_width, width()) != width() && (m_markdown.contains(u'|') || m_markdown.contains(".png")))
        render();
}

void MarkdownView::render()
{

    const bool dark = palette().color(QPalette::Base).lightness() < 128;
    const ProseStyle style{.heading = dark ? QColor(0xf0b48c) : QColor(0x7a2410),
                           .link = dark ? QColor(0x7cc0f5) : QColor(0x145f9e),
                           .rule = palette().color(QPalette::Mid),
                           .shade = palette().color(QPalette::Window),
                           .rulingMark = dark ? QColor(0xcdb0f5) : QColor(0x6b3fa8),
                           .recoveredMark = dark ? QColor(0x86d6b4) : QColor(0x0b6b48),
                           .spacing = fontMetrics().height() / 2.0,
                           .width = roomForText()};
    const int scrolled = verticalScrollBar()->value();
    document()->clear();
    fillDocument(*document(), shortenedForScreen(readMarkdown(m_markdown, m_diagrams.keys())), style);
    document()->setDocumentMargin(textMargin);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace fyrd
