#include "Vocabulary.h"

#include <algorithm>

namespace fyrd {

namespace {

QString slangKey(const QStringList &words)
{
    QString key;
    for (const QString &word : words)
        key += withoutEnding(word);
    return key;
}

} // namespace

QHash<QString, quint32> Query::termsByStem() const
{
    constexpr double slipOfTheKeys = 0.7;
    QHash<QString, quint32> terms;
    for (const Reading &reading : readings) {
        if (reading.kind == Reading::Kind::Typed && reading.closeness >= slipOfTheKeys)
            terms[withoutEnding(reading.text).toString()] |= reading.terms;
    }
    return terms;
}

void Vocabulary::add(const Slang &slang)
{
    for (const QString &said : slang.said) {
        const QStringList words = foldedWords(said);
        for (const QString &word : words)
            add(word);
        for (const QString &meant : slang.meant) {
            if (const QString folded = foldedWords(meant).join(u' '); !folded.isEmpty())
                m_meanings.insert(slangKey(words), folded);
        }
    }
}

QStringList Vocabulary::meaningful(QStringList words) const
{
    words.removeIf([this](const QString &word) { return m_fillers.contains(word); });
    return words;
}

Query Vocabulary::parse(const QString &text) const
{
    const QStringList words = foldedWords(text);
    // Fillers alone are a title such as "What you need", or the opening of a question that is still being typed.
    if (words.size() > 1 && meaningful(words).isEmpty())
        return {1, {{words.join(u' '), false, 1, 1}, {words.last(), true, 0.6, 1}}};

    Query query;
    QList<quint32> termOfWord;
    for (qsizetype i = 0; i < words.size() && query.termCount < Query::maxTerms; ++i) {
        const bool counts = words.size() == 1 || !m_fillers.contains(words[i]);
        termOfWord << (counts ? 1U << query.termCount++ : 0);
        if (!counts)
            continue;
        for (Reading reading : readingsOf(words[i], i == words.size() - 1)) {
            reading.terms = termOfWord[i];
            query.readings << reading;
        }
    }

    // "shield wall" may be "shieldwall", and "line of sight" the whole of a name.
    for (qsizetype first = 0; first < termOfWord.size(); ++first) {
        QString joined = words[first];
        quint32 terms = termOfWord[first];
        for (qsizetype last = first + 1; last < std::min(first + 4, termOfWord.size()); ++last) {
            joined += words[last];
            terms |= termOfWord[last];
            if (terms != 0 && (m_words.contains(joined) || m_words.contains(joined.chopped(1))))
                query.readings << Reading{joined, false, m_words.contains(joined) ? 1.05 : 0.9, terms};
        }
    }
    query.readings += phrasesAndSlang(words, termOfWord);
    return query;
}

QList<Reading> Vocabulary::phrasesAndSlang(const QStringList &words, const QList<quint32> &termOfWord) const
{
    constexpr qsizetype longestSlang = 4;
    constexpr qsizetype longestPhrase = 3;
    QList<Reading> readings;
    for (qsizetype first = 0; first < termOfWord.size(); ++first) {
        quint32 terms = 0;
        for (qsizetype count = 1; count <= std::min(longestSlang, termOfWord.size() - first); ++count) {
            terms |= termOfWord[first + count - 1];
            if (terms == 0)
                continue;
            if (count > 1 && count <= longestPhrase)
                readings << Reading{words.mid(first, count).join(u' '), false, 1, terms, Reading::Kind::Phrase};
            for (const QString &meant : m_meanings.values(slangKey(words.mid(first, count))))
                readings << Reading{meant, false, count > 1 ? 0.85 : 0.7, terms, Reading::Kind::Translation};
        }
    }
    return readings;
}

QList<Reading> Vocabulary::readingsOf(const QString &word, bool mayBeUnfinished) const
{
    const bool known = m_words.contains(word);
    QList<Reading> readings{{word}};
    if (!known || mayBeUnfinished || word.size() >= 4)
        readings << Reading{word, true, !known ? 0.9 : mayBeUnfinished ? 0.6 : 0.45};
    for (qsizetype cut = 2; cut + 2 <= word.size() && cut < 20; ++cut) {
        if (m_words.contains(word.left(cut)) && m_words.contains(word.mid(cut)))
            readings << Reading{word.left(cut) + u' ' + word.mid(cut), false, 0.95};
    }
    return known ? readings : readings + corrections(word);
}

QList<Reading> Vocabulary::corrections(const QString &word) const
{
    constexpr qsizetype mostGuesses = 6;
    if (word.size() < 4)
        return {};
    const int limit = word.size() < 6 ? 1 : word.size() < 12 ? 2 : 3;
    QList<Reading> guesses;
    for (const QString &candidate : m_words) {
        const double firstLetter = candidate[0] == word[0] ? 1 : 0.75; // people seldom get it wrong
        if (const int edits = editDistance(word, candidate, limit); edits <= limit)
            guesses << Reading{candidate, false, firstLetter * (1 - 1.6 * edits / double(word.size() + 1))};
        else if (word.size() >= 5 && candidate[0] == word[0]
                 && editDistance(word, QStringView(candidate).left(word.size()), 1) <= 1)
            guesses << Reading{candidate, false, 0.5}; // a typo in an unfinished word
    }
    std::ranges::sort(guesses, [](const Reading &a, const Reading &b) {
        return std::tie(b.closeness, a.text) < std::tie(a.closeness, b.text);
    });
    guesses = guesses.mid(0, mostGuesses);
    if (!guesses.isEmpty())
        guesses.removeIf(
            [best = guesses.first().closeness](const Reading &guess) { return guess.closeness < best - 0.15; });
    return guesses;
}

} // namespace fyrd
