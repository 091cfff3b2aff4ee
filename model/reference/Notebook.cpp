#include "Notebook.h"

#include <QDir>

namespace fyrd {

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
    auto rows = m_database.select("SELECT text FROM notes WHERE article = ?", {article.path()});
    return m_usable && rows && rows->next() ? rows->value(0).toString() : QString();
}

Result<> Notebook::setNote(const ArticleRef &article, const QString &text)
{
    const Result<> result = text.trimmed().isEmpty()
                                ? change("DELETE FROM notes WHERE article = ?", {article.path()})
                                : change("REPLACE INTO notes VALUES(?, ?)", {article.path(), text});
    if (result)
        emit notesChanged();
    return result;
}

QList<ArticleRef> Notebook::articles(const QString &sql) const
{
    QList<ArticleRef> found;
    for (auto rows = m_database.select(sql); m_usable && rows && rows->next();)
        found << ArticleRef::parse(rows->value(0).toString());
    return found;
}

Result<> Notebook::change(const QString &sql, const QVariantList &values)
{
    const Result<> result = m_usable.and_then([&] { return m_database.run(sql, values); });
    if (!result)
        return failure(tr("%1 can't be changed: %2").arg(QDir::toNativeSeparators(m_path), result.error()));
    emit changed();
    return {};
}

} // namespace fyrd
