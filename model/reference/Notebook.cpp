#include "Notebook.h"

#include <QDir>

#include <algorithm>

namespace fyrd {

namespace {

/// The stretch of a text that an edit replaced.
struct Stretch {
    qsizetype start = 0;
    qsizetype fromEnd = 0;

    static Stretch between(const QString &before, const QString &after)
    {
        const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
        const auto ends = std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start);
        return {start, ends.first - before.rbegin()};
    }
};

/// Makes both edits of \a before. Where they touch the same words, both versions stay, \a theirs first.
QString mergedNote(const QString &before, const QString &theirs, const QString &mine)
{
    if (theirs == before || theirs == mine)
        return mine;
    if (mine == before)
        return theirs;
    const Stretch their = Stretch::between(before, theirs);
    const Stretch my = Stretch::between(before, mine);
    if (before.size() - their.fromEnd < my.start)
        return theirs.chopped(their.fromEnd) + mine.sliced(before.size() - their.fromEnd);
    if (before.size() - my.fromEnd < their.start)
        return mine.chopped(my.fromEnd) + theirs.sliced(before.size() - my.fromEnd);
    const QString myVersion = mine.sliced(std::min(my.start, their.start));
    return theirs.chopped(std::min(my.fromEnd, their.fromEnd)) + (myVersion.startsWith(u'\n') ? "" : "\n") + myVersion;
}

} // namespace

Notebook::Notebook(const QString &path, QObject *parent)
    : QObject(parent)
    , m_path(path)
    , m_database(path)
    , m_usable(prepareSchema())
{
}

Result<> Notebook::prepareSchema() const
{
    return m_database.migrate({{"CREATE TABLE IF NOT EXISTS bookmarks(article TEXT PRIMARY KEY)",
                                "CREATE TABLE IF NOT EXISTS recent(article TEXT PRIMARY KEY)",
                                "CREATE TABLE IF NOT EXISTS notes(article TEXT PRIMARY KEY, text TEXT NOT NULL)"}});
}

QList<ArticleRef> Notebook::bookmarks() const
{
    return articles("SELECT article FROM bookmarks ORDER BY rowid");
}

Result<> Notebook::setBookmarked(const ArticleRef &article, bool bookmarked)
{
    return change(bookmarked ? "INSERT OR IGNORE INTO bookmarks VALUES(?)" : "DELETE FROM bookmarks WHERE article = ?",
                  {article.path()});
}

QList<ArticleRef> Notebook::recent() const
{
    return articles("SELECT article FROM recent ORDER BY rowid DESC LIMIT 12");
}

void Notebook::recordLookUp(const ArticleRef &article)
{
    change("REPLACE INTO recent VALUES(?)", {article.path()}); // not worth interrupting a game for, if it fails
}

QList<ArticleRef> Notebook::annotated() const
{
    return articles("SELECT article FROM notes ORDER BY article");
}

QString Notebook::note(const ArticleRef &article) const
{
    auto rows = m_usable.and_then(
        [&] { return m_database.select("SELECT text FROM notes WHERE article = ?", {article.path()}); });
    return rows && rows->next() ? rows->value(0).toString() : QString();
}

Result<QString> Notebook::changeNote(const ArticleRef &article, const QString &before, const QString &after)
{
    QString text;
    const auto store = [&] {
        text = mergedNote(before, note(article), after);
        if (!text.trimmed().isEmpty())
            return m_database.run("REPLACE INTO notes VALUES(?, ?)", {article.path(), text});
        text.clear();
        return m_database.run("DELETE FROM notes WHERE article = ?", {article.path()});
    };
    return change(store).map([&] {
        emit notesChanged();
        return text;
    });
}

QList<ArticleRef> Notebook::articles(const QString &sql) const
{
    QList<ArticleRef> found;
    for (auto rows = m_usable.and_then([&] { return m_database.select(sql); }); rows && rows->next();)
        found << ArticleRef::parse(rows->value(0).toString());
    return found;
}

Result<> Notebook::change(const QString &sql, const QVariantList &values)
{
    return change([&] { return m_database.run(sql, values); });
}

Result<> Notebook::change(const std::function<Result<>()> &work)
{
    const Result<> result = m_usable.and_then([&] { return m_database.transaction(work); });
    if (!result)
        return failure(tr("%1 can't be changed: %2").arg(QDir::toNativeSeparators(m_path), result.error()));
    emit changed();
    return {};
}

} // namespace fyrd
