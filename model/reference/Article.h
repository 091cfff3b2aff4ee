#pragma once

#include "model/base/Result.h"

#include <QMap>
#include <QStringList>

namespace fyrd {

/// Where an article is: "brytenwalda/morale".
struct ArticleRef {
    QString system;
    QString id;

    /// Reads "system/id", or an id of \a defaultSystem.
    static ArticleRef parse(const QString &path, const QString &defaultSystem = {});
    QString path() const { return system + u'/' + id; }
    bool operator==(const ArticleRef &) const = default;
};

struct Article {
    /// Ends a paragraph, or a section's heading, that isn't wanted during play. A booklet leaves those out.
    static constexpr QLatin1String notForPlay{"{{aside}}"};

    QString system;
    QString id;
    QString title;
    QStringList keywords;
    QString procedure; ///< The id of the procedure that gives the odds, if the article is about dice.
    QString source; ///< Markdown, with the spans that depend on rulings still in it.
    bool isHouseRule = false;

    ArticleRef ref() const { return {system, id}; }
    /// The Markdown under the given reading of every switchable ruling.
    QString markdown(const QMap<QString, QString> &readings) const;
};

/// A branch of the contents tree.
struct Section {
    QString title;
    QStringList articles;
};

/// Reads the front matter and the text. The caller fills in the system and the id.
Result<Article> parseArticle(const QByteArray &bytes);
/// Makes the bytes that parseArticle() reads. \a keywords has commas between them.
QByteArray articleFile(const QString &title, const QString &keywords, const QString &odds, const QString &text);

/// Each paragraph, list item and table row of an article's Markdown, as plain text. The first is its summary.
QStringList plainPassages(const QString &markdown, const QStringList &pictures);
/// Markdown without its link targets, \a pictures and emphasis, for a terminal.
QString withoutMarkup(const QString &markdown, const QStringList &pictures);

} // namespace fyrd
