#pragma once

#include "Article.h"
#include "PrefixIndex.h"
#include "Ranking.h"
#include "Snippet.h"
#include "Words.h"
#include "model/base/Database.h"

namespace fyrd {

struct Hit {
    ArticleRef article;
    QString title;
    Snippet snippet;
    bool isDenial = false; ///< The snippet says that the game has no such rule, and the article is the nearest.
    bool isWeak = false; ///< Nothing seems to answer the query. Only the first hit says so, and never a denial.
};

/// Full-text search over SQLite FTS5, held in memory. docs/architecture.md tells how it forgives and ranks.
class SearchIndex {
public:
    static constexpr qsizetype maxQueryLength = 500;
    static constexpr int usualLimit = 20;

    struct Entry {
        ArticleRef article;
        QString title;
        QStringList keywords;
        QStringList passages; ///< Plain text, the summary first.
        Questions questions;
        bool isHouseRule = false;
        QString note;
    };

    explicit SearchIndex(const QList<Entry> &entries, const QList<Slang> &glossary = {});

    /// Returns the best hits first, from one game or, if \a system is empty, from all. Among all, \a favoured (or else
    /// the first entry's game) wins when hits are about as good. Only a query past maxQueryLength is refused.
    Result<QList<Hit>> search(const QString &text, const QString &system = {}, int limit = usualLimit,
                              const QString &favoured = {}) const;

private:
    struct Denial {
        int article = 0;
        QStringList stems; ///< The stems of one of the rule's names.
        AbsentRule rule;
    };

    void add(const Entry &entry);
    void addName(const QString &name, PassageKind kind);
    void addPassage(const QString &text, const QStringList &words, PassageKind kind);
    std::vector<int> passagesWith(const Reading &reading) const;
    QList<WordMatch> findMatches(const Query &query, const QString &system) const;
    int claimOfTitle(int article, const QStringList &typed, const QSet<QString> &stems, const QString &home) const;
    const Denial *denialFor(const Query &query, const QString &home, int best) const;
    QString bestPassage(int article, const Query &query, const QList<WordMatch> &matches) const;

    struct Indexed {
        ArticleRef ref;
        QString title;
        QString summary;
        QStringList titleWords;
        QSet<QString> titleStems;
        bool isHouseRule = false;
    };

    QSet<QString> m_fillers = fillerWords();
    Database m_database{Database::inMemory};
    // Stemming finds plurals but spoils prefixes ("shooti" doesn't begin "shoot"), so the text is indexed both ways.
    mutable QSqlQuery m_stems;
    PrefixIndex m_prefixes;
    // A letter or two begin so many words that they are looked for only in titles and keywords.
    PrefixIndex m_initials;
    QList<Indexed> m_articles;
    QList<Topic> m_topics; ///< By article.
    QList<Passage> m_passages; ///< By row id.
    QStringList m_texts; ///< By row id.
    QList<Denial> m_denials;
    Vocabulary m_vocabulary;
};

} // namespace fyrd
