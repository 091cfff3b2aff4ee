#include "Matter.h"

namespace fyrd {

namespace {

Spans styled(QString text, const SpanStyle &style)
{
    return text.isEmpty() ? Spans() : Spans{{text.remove(u'\r').replace(u'\n', QChar::LineSeparator), style}};
}

} // namespace

Spans plainSpans(const QString &text)
{
    return styled(text, {});
}

Spans boldSpans(const QString &text)
{
    return styled(text, {.bold = true});
}

Spans italicSpans(const QString &text)
{
    return styled(text, {.italic = true});
}

Spans faintSpans(const QString &text)
{
    return styled(text, {.faint = true});
}

Block listItem(const QString &mark, const Spans &spans)
{
    return {.listDepth = 1, .mark = mark, .spans = spans};
}

Grid gridOf(const Block &block)
{
    Grid grid;
    for (const QList<Spans> &row : block.rows) {
        grid.rows.emplaceBack();
        for (qsizetype column = 0; column < block.alignments.size(); ++column)
            grid.rows.last() << GridCell{row.value(column), block.alignments[column]};
    }
    return grid;
}

QList<Chapter> withoutEmpty(QList<Chapter> chapters)
{
    chapters.removeIf([](const Chapter &chapter) { return chapter.prose.isEmpty(); });
    return chapters;
}

} // namespace fyrd
