#pragma once

#include "Words.h"

#include <QStringList>

namespace fyrd {

/// One way to read what the user typed.
struct Reading {
    QString text; ///< Folded words with spaces between.
    bool isPrefix = false;
    double closeness = 1; ///< 1 for what was typed, less for a guess.
    quint32 terms = 0; ///< A bit for each of the query's terms that it stands for.
};

struct Query {
    static constexpr int maxTerms = 16;

    int termCount = 0;
    QList<Reading> readings;
};

/// The words of the indexed text, against which typos and joined or split words are recognised.
class Vocabulary {
public:
    void add(const QString &word) { m_words.insert(word); }

    /// Those of the folded \a words that aren't fillers.
    qsizetype countMeaningful(const QStringList &words) const;

    /// Any text is a valid query.
    Query parse(const QString &text) const;

private:
    QList<Reading> readingsOf(const QString &word, bool mayBeUnfinished) const;
    QList<Reading> corrections(const QString &word) const;

    QSet<QString> m_words;
    QSet<QString> m_fillers = fillerWords();
};

} // namespace fyrd
