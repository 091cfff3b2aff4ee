#pragma once

#include "Article.h"
#include "model/base/Database.h"

#include <QObject>

namespace fyrd {

/// The player's bookmarks, recent look-ups and notes, in one SQLite file.
class Notebook : public QObject {
    Q_OBJECT

public:
    /// A file that is damaged, or from a newer Fyrd, is left untouched. It reads as empty, and each change fails with
    /// the reason.
    explicit Notebook(const QString &path, QObject *parent = nullptr);

    QList<ArticleRef> bookmarks() const;
    Result<> setBookmarked(const ArticleRef &article, bool bookmarked);

    /// The latest first.
    QList<ArticleRef> recent() const;
    void recordLookUp(const ArticleRef &article);

    QList<ArticleRef> annotated() const;
    QString note(const ArticleRef &article) const;
    /// Stores what the user has made of the note \a before, and keeps what another window has written since. Gives the
    /// note as it now stands. An empty note is removed.
    Result<QString> changeNote(const ArticleRef &article, const QString &before, const QString &after);

signals:
    void changed();
    void notesChanged();

private:
    Result<> prepareSchema() const;
    QList<ArticleRef> articles(const QString &sql) const;
    Result<> change(const QString &sql, const QVariantList &values);
    Result<> change(const std::function<Result<>()> &work);

    QString m_path;
    Database m_database;
    Result<> m_usable;
};

} // namespace fyrd
