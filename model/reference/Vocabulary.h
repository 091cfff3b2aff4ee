#pragma once

#include "Glossary.h"
#include "Thesaurus.h"
#include "WordVectors.h"
#include "Words.h"

#include <QMultiHash>
#include <QStringList>

namespace fyrd {

/// One way to read what the user typed.
struct Reading {
    enum class Kind {
        Typed, ///< The words themselves, or a guess at what they were meant to be.
        Translation, ///< What the rules call a word of slang.
        Relative, ///< A word that is near in meaning, according to the thesaurus.
        Phrase ///< Neighbouring words, fillers too, in their order.
    };

    QString text; ///< Folded words with spaces between.
    bool isPrefix = false;
    double closeness = 1; ///< 1 for what was typed, less for a guess.
    quint32 terms = 0; ///< A bit for each of the query's terms that it stands for.
    Kind kind = Kind::Typed;
};

struct Query {
    static constexpr int maxTerms = 16;

    int termCount = 0;
    QList<Reading> readings;
    QList<double> weights; ///< How much each term says in any text: 1 for a rare word, and less for an everyday one.
    QList<const WordVector *> vectors; ///< Each term's, or null.

    /// The terms that each word stands for, by the word without its ending. Slang and wild guesses are left out.
    QHash<QString, quint32> termsByStem() const;
};

/// The words of the indexed text, against which typos and joined or split words are recognised.
class Vocabulary {
public:
    void add(const QString &word) { m_words.insert(word); }

    void add(const Slang &slang);
    /// The folded \a words that aren't fillers.
    QStringList meaningful(QStringList words) const;
    /// The vectors of those folded \a words that have one, and are neither fillers nor light.
    QList<const WordVector *> vectorsOf(const QStringList &words) const;

    /// Any text is a valid query.
    Query parse(const QString &text) const;

private:
    double weightOf(const QString &word) const;
    QList<Reading> readingsOf(const QString &word, bool mayBeUnfinished) const;
    QList<Reading> corrections(const QString &word) const;
    QList<Reading> phrasesAndSlang(const QStringList &words, const QList<quint32> &termOfWord) const;
    QList<Reading> relativesOf(const QString &word, const QString &particle, quint32 terms) const;

    QMultiHash<QString, QString> m_meanings; ///< The rules' words, by the slang for them without its endings.
    QSet<QString> m_words;
    QSet<QString> m_fillers = fillerWords();
    QSet<QString> m_lightWords = lightWords();
    Thesaurus m_thesaurus;
};

} // namespace fyrd
