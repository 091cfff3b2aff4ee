#include "views/common/MarkdownView.h"

#include "model/reference/Markdown.h"
#include "views/common/Icons.h"

#include <QEvent>
#include <QScrollBar>

namespace fyrd {

MarkdownView::MarkdownView(QWidget *parent)
    : QTextBrowser(parent)
{
    setOpenLinks(false);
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
    // An empty picture rather than none, or the document would look on the disk.
    const QByteArray svg = m_diagrams.value(name.toString());
    return svg.isEmpty() ? QImage() : renderSvg(svg, palette().color(QPalette::Text), devicePixelRatio());
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        render();
}

void MarkdownView::render()
{
    const bool dark = palette().color(QPalette::Base).lightness() < 128;
    const MarkdownStyle style{.heading = dark ? QColor(0xf0b48c) : QColor(0x7a2410),
                              .link = dark ? QColor(0x7cc0f5) : QColor(0x145f9e),
                              .rule = palette().color(QPalette::Mid),
                              .shade = palette().color(QPalette::Window),
                              .rulingMark = dark ? QColor(0xcdb0f5) : QColor(0x6b3fa8),
                              .recoveredMark = dark ? QColor(0x86d6b4) : QColor(0x0b6b48),
                              .spacing = fontMetrics().height() / 2.0};
    const int scrolled = verticalScrollBar()->value();
    document()->clear();
    fyrd::setMarkdown(*document(), m_markdown, style, m_diagrams.keys());
    document()->setDocumentMargin(10);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace fyrd
