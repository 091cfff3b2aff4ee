#pragma once

#include <QStringList>

namespace fyrd {

// Writing Markdown. Prose.h reads it.

/// Makes \a text stand for itself in Markdown, on one line.
QString escapeMarkdown(const QString &text);
/// The first row is the header.
QString markdownGrid(const QList<QStringList> &rows);
QString markdownLink(const QString &text, const QString &article);

} // namespace fyrd
