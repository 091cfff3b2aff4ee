#include "Article.h"

#include "Markdown.h"
#include "Prose.h"
#include "model/base/Tr.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QStringConverter>
#include <QStringDecoder>
#include <QTextStream>

namespace fyrd {

namespace {

/// Front matter looks like YAML, in which people quote texts.
QString unquoted(const QString &value)
{
    static const QRegularExpression quoted(R"re(^(?|"([^"]*)"|'(.*)'|“([^”]*)”)$)re");
    const QRegularExpressionMatch match = quoted.match(value.trimmed());
    return match.hasMatch() ? match.captured(1).trimmed() : value.trimmed();
}

QStringList keywordsIn(const QString &value)
{
    const bool bracketed = value.startsWith(u'[') && value.endsWith(u']');
    QStringList keywords;
    for (const QString &keyword :
         unquoted(bracketed ? value.sliced(1).chopped(1) : value).split(u',', Qt::SkipEmptyParts))
        keywords << unquoted(keyword);
    return keywords;
}

QStringList plainCells(const QList<Spans> &row)
{
    QStringList cells;
    for (const Spans &cell : row)
        cells << plainText(cell);
    return cells;
}

/// Puts the badges in brackets, and breaks the lines as they were written.
QString terminalText(const Spans &spans)
{
    QString text;
    for (const Span &span : spans)
        text += span.style.badge == Provenance::Printed ? span.text : u'[' + span.text + u']';
    return text.replace(QChar::LineSeparator, u'\n');
}

QString terminalText(const Block &block)
{
    if (block.kind == Block::Kind::Rule)
        return "---";
    if (block.kind != Block::Kind::Grid)
        return (block.headingLevel > 0 ? QString(block.headingLevel, u'#') + u' ' : QString())
               + terminalText(block.spans);
    QList<QStringList> rows;
    for (const QList<Spans> &row : block.rows) {
        rows.emplaceBack();
        for (const Spans &cell : row)
            rows.last() << terminalText(cell);
    }
    return markdownGrid(rows);
}

} // namespace

ArticleRef ArticleRef::parse(const QString &path, const QString &defaultSystem)
{
    const QString folded = path.trimmed().toLower();
    const qsizetype slash = folded.indexOf(u'/');
    return {slash < 0 ? defaultSystem : folded.left(slash), folded.mid(slash + 1)};
}

QString Article::markdown(const QMap<QString, QString> &readings) const
{
    static const QRegularExpression span(R"(\{\{(\w+)=([\w-]+)\}\}(.*?)\{\{/\}\})",
                                         QRegularExpression::DotMatchesEverythingOption);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : span.globalMatch(source)) {
        text += source.mid(done, match.capturedStart() - done);
        if (readings.value(match.captured(1)) == match.captured(2))
            text += match.captured(3);
        done = match.capturedEnd();
    }
    return text.append(source.mid(done)).remove(notForPlay);
}

Result<Article> parseArticle(const QByteArray &bytes)
{
    // A byte-order mark may declare UTF-16, which is what Notepad calls Unicode.
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError())
        return failure(Tr::tr("is not UTF-8 text; save it again as UTF-8"));
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    QTextStream stream(&text);
    if (stream.readLine().trimmed() != "---")
        return failure(Tr::tr("line 1 must be “---”, followed by “title: …” and another “---”"));

    Article article;
    for (int number = 2;; ++number) {
        if (stream.atEnd())
            return failure(Tr::tr("the “---” on line 1 is never closed"));
        const QString line = stream.readLine().trimmed();
        if (line == "---")
            break;
        const QString key = line.section(u':', 0, 0).trimmed().toLower();
        const QString value = line.section(u':', 1).simplified();
        if (key == "title")
            article.title = unquoted(value);
        else if (key == "keywords")
            article.keywords = keywordsIn(value);
        else if (key == "odds")
            article.procedure = unquoted(value).toLower();
        else if (!line.isEmpty())
            return failure(Tr::tr("line %1 must start with “title:”, “keywords:” or “odds:”").arg(number));
    }
    if (article.title.isEmpty())
        return failure(Tr::tr("has no “title:” line"));
    article.source = stream.readAll().trimmed();
    return article;
}

QString withoutMarkup(const QString &markdown, const QStringList &pictures)
{
    QString text;
    bool inList = false;
    for (const Block &block : readMarkdown(markdown, pictures)) {
        if (block.kind == Block::Kind::Picture)
            continue;
        const QString mark = block.mark == "•" ? "- " : block.mark.isEmpty() ? QString() : block.mark + u' ';
        const QString indent(2 * std::max(0, block.listDepth - (mark.isEmpty() ? 0 : 1)) + 2 * block.quoteDepth, u' ');
        text += std::exchange(inList, block.listDepth > 0) && !mark.isEmpty() ? "\n" : "\n\n";
        text += indent + mark + terminalText(block).replace(u'\n', u'\n' + indent + QString(mark.size(), u' '));
    }
    return text.trimmed();
}

QByteArray articleFile(const QString &title, const QString &keywords, const QString &odds, const QString &text)
{
    QStringList lines{"---", "title: " + title.simplified()};
    if (!keywords.isEmpty())
        lines << "keywords: " + keywords.simplified();
    if (!odds.isEmpty())
        lines << "odds: " + odds;
    return (lines << "---" << text.trimmed() << QString()).join(u'\n').toUtf8();
}

QStringList plainPassages(const QString &markdown, const QStringList &pictures)
{
    QStringList passages;
    for (const Block &block : readMarkdown(markdown, pictures)) {
        // A short number is a step's, and a long one is most likely the year that a sentence begins with.
        const bool isYear = block.mark.size() > 3 && block.mark.endsWith(u'.');
        if (block.kind != Block::Kind::Heading)
            passages << (isYear ? block.mark + u' ' : QString()) + plainText(block.spans);
        for (const QList<Spans> &row : block.rows)
            passages << plainCells(row).join(" · ");
    }
    passages.removeAll(QString());
    return passages;
}

} // namespace fyrd
