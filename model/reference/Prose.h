#pragma once

#include <QStringList>

namespace fyrd {

// Markdown, read into plain values that the window, the printed page and the search index each set in their own way.

/// How a fact stands to the rulebook. Articles mark it with [ruling] or [recovered].
enum class Provenance { Printed, Ruling, Recovered };

struct SpanStyle {
    bool bold = false;
    bool italic = false;
    bool struck = false;
    bool code = false;
    bool faint = false; ///< Markdown has no way to say it.
    QString link;
    Provenance badge = Provenance::Printed; ///< Anything else makes the span a badge, whose text is its word.

    bool operator==(const SpanStyle &) const = default;
};

struct Span {
    QString text; ///< A newline is where the source was wrapped, and a QChar::LineSeparator is a real break.
    SpanStyle style;

    QString unwrapped() const { return QString(text).replace(u'\n', u' '); }
};

using Spans = QList<Span>;

struct Block {
    enum class Kind { Paragraph, Heading, Code, Rule, Picture, Grid };

    Kind kind = Kind::Paragraph;
    int headingLevel = 0;
    int listDepth = 0;
    int quoteDepth = 0;
    QString mark; ///< "•", "1346." or a task's box, on the first block of a list's item.
    Spans spans;
    QString picture; ///< The picture's name.
    QList<QList<Spans>> rows; ///< A grid's rows, the header first.
    QList<Qt::Alignment> alignments; ///< One for each column of a grid.
};

using Prose = QList<Block>;

/// Reads GitHub's Markdown, in time that grows with its length. It may come from a stranger: HTML stays text, and so
/// does any picture that isn't among \a pictures.
Prose readMarkdown(const QString &markdown, const QStringList &pictures = {});

/// Gives the text on one line, without the badges.
QString plainText(const Spans &spans);

} // namespace fyrd
