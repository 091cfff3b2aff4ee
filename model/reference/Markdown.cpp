#include "Markdown.h"

#include <QRegularExpression>

namespace fyrd {

QString escapeMarkdown(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|~#&{]|^[-+]))");
    static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
    return text.simplified().replace(special, R"(\\1)").replace(listNumber, R"(\1\\2)");
}

QString markdownGrid(const QList<QStringList> &rows)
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
