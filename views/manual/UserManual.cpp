#include "UserManual.h"

#include "model/base/Files.h"
#include "model/reference/Prose.h"

#include <QDir>
#include <QRegularExpression>

namespace fyrd {

UserManual UserManual::load()
{
    static const QRegularExpression link(R"(\]\(([\w-]+\.md))");
    const auto read = [](const QString &file) { return readFile(":/docs/" + file).value_or(QByteArray()); };
    QStringList files{"index.md"};
    for (const QRegularExpressionMatch &match : link.globalMatch(textOf(read(files.first()))))
        files << match.captured(1);
    files.removeDuplicates();

    UserManual manual;
    for (const QString &file : std::as_const(files)) {
        const QString markdown = textOf(read(file));
        manual.chapters << Chapter{file, markdown.section(u'\n', 0, 0).mid(2), markdown};
    }
    for (const QString &name : QDir(":/docs/images").entryList())
        manual.pictures["images/" + name] = read("images/" + name);
    return manual;
}

QString UserManual::anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

QList<SearchIndex::Entry> UserManual::searchEntries() const
{
    QList<SearchIndex::Entry> entries;
    for (const Chapter &chapter : chapters) {
        for (const Block &block : readMarkdown(chapter.markdown, pictures.keys())) {
            const QString text = plainText(block.spans);
            if (block.kind == Block::Kind::Heading && block.headingLevel == 1)
                entries << SearchIndex::Entry{{"manual", chapter.file}, text};
            else if (block.kind == Block::Kind::Heading)
                entries << SearchIndex::Entry{{"manual", chapter.file + u'#' + anchorOf(text)}, text, {chapter.title}};
            else if (block.kind == Block::Kind::Paragraph)
                entries.last().passages << text;
            for (const QList<Spans> &row : block.rows.mid(1)) {
                QStringList cells;
                for (const Spans &cell : row)
                    cells << plainText(cell);
                entries.last().passages << cells.join(": ");
            }
        }
    }
    return entries;
}

} // namespace fyrd
