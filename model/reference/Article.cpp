#include "Article.h"

#include "model/support/Tr.h"

#include <QRegularExpression>
#include <QTextStream>

namespace fyrd {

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
    return text + source.mid(done);
}

Result<Article> parseArticle(const QByteArray &bytes)
{
    QString text = QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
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
            article.title = value;
        else if (key == "keywords")
            article.keywords = value.split(u',', Qt::SkipEmptyParts);
        else if (key == "odds")
            article.procedure = value.toLower();
        else if (!line.isEmpty())
            return failure(Tr::tr("line %1 must start with “title:”, “keywords:” or “odds:”").arg(number));
    }
    if (article.title.isEmpty())
        return failure(Tr::tr("has no “title:” line"));
    article.source = stream.readAll().trimmed();
    return article;
}

QString withoutMarkup(QString markdown)
{
    static const QRegularExpression picture(R"(!\[[^\]\n]*\]\([^)\n]*\)\n*)");
    static const QRegularExpression link(R"(\[([^\]\n]+)\]\([^)\n]*\))");
    static const QRegularExpression emphasis("[*`]+");
    return markdown.remove(picture).replace(link, "\\1").remove(emphasis);
}

QStringList plainPassages(const QString &markdown)
{
    static const QRegularExpression passageStart(R"(\n\s*\n|\n(?=\s*(?:[-|]|\d+\.)))");
    static const QRegularExpression furniture(R"(^\s*(?:#+ .*|[-|: ]+|\d+\. )|[| ]+$| ?\[(?:ruling|recovered)\])");
    QStringList passages;
    for (QString passage : withoutMarkup(markdown).split(passageStart)) {
        passage = passage.remove(furniture).replace(" | ", " · ").simplified();
        if (!passage.isEmpty())
            passages << passage;
    }
    return passages;
}

} // namespace fyrd
