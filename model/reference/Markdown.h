#pragma once

#include <QColor>
#include <QImage>
#include <QString>

#include <functional>

class QTextDocument;

namespace fyrd {

/// How Markdown is dressed, on screen or on paper. Sizes follow the document's default font.
struct MarkdownStyle {
    QColor heading;
    QColor link; ///< If invalid, links become ordinary text.
    QColor rule; ///< Of table borders.
    QColor shade; ///< Behind a table's header.
    QColor rulingMark;
    QColor recoveredMark;
    double spacing = 8; ///< Between paragraphs, in the document's pixels.
};

/// Fills \a document. HTML stays text and nothing is loaded, so the Markdown may come from a stranger; a picture
/// is shown only if the document already holds a resource of that name. The marks [ruling] and [recovered] become
/// badges.
void setMarkdown(QTextDocument &document, const QString &markdown, const MarkdownStyle &style,
                 const QStringList &pictures = {});

/// Makes \a text stand for itself in Markdown, on one line.
QString escapeMarkdown(const QString &text);

/// The first row is the header.
QString markdownTable(const QList<QStringList> &rows);
QString markdownLink(const QString &text, const QString &article);

} // namespace fyrd
