#include "Vocabulary.h"

#include <QMap>

#include <algorithm>
#include <cmath>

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

QList<const WordVector *> Vocabulary::vectorsOf(const QStringList &words) const
{
    QList<const WordVector *> vectors;
    for (const QString &word : words) {
        if (!m_fillers.contains(word) && !m_lightWords.contains(word))
            vectors << vectorOf(word);
    }
    vectors.removeAll(nullptr);
    return vectors;
}

Query Vocabulary::parse(const QString &text) const
{
    const QStringList words = foldedWords(text);
    // Fillers alone are a title such as "What you need", or the opening of a question that is still being typed.
    if (words.size() > 1 && meaningful(words).isEmpty())
        return {1, {{words.join(u' '), false, 1, 1}, {words.last(), true, 0.6, 1}}, {1}, {nullptr}};

    Query query;
    QList<quint32> termOfWord;
    for (qsizetype i = 0; i < words.size() && query.termCount < Query::maxTerms; ++i) {
        const bool counts = words.size() == 1 || !m_fillers.contains(words[i]);
        termOfWord << (counts ? 1U << query.termCount++ : 0);
        if (!counts)
            continue;
        query.weights << weightOf(words[i]);
        query.vectors << vectorOf(words[i]);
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
            const bool known = m_words.contains(joined);
            // A lone letter is no ending: "the s" isn't the plural of "the".
            if (terms != 0 && (known || (words[last].size() > 1 && m_words.contains(joined.chopped(1)))))
                query.readings << Reading{joined, false, known ? 1.05 : 0.9, terms};
        }
    }
    query.readings += phrasesAndSlang(words, termOfWord);
    for (qsizetype i = 0; i < termOfWord.size(); ++i) {
        if (!m_lightWords.contains(words[i]))
            query.readings += relativesOf(words[i], {}, termOfWord[i]);
        if (i > 0)
            query.readings += relativesOf(words[i - 1], words[i], termOfWord[i - 1] | termOfWord[i]);
    }
    return query;
}

double Vocabulary::weightOf(const QString &word) const
{
    return (m_lightWords.contains(word) ? 0.4 : 1) * std::exp(-0.06 * m_thesaurus.commonness(word).value_or(0));
}

/// A relative may itself be slang, and then leads on to the rules' word.
QList<Reading> Vocabulary::relativesOf(const QString &word, const QString &particle, quint32 terms) const
{
    if (terms == 0)
        return {};
    QMap<QString, double> strengths;
    const auto offer
        = [&](const QString &text, double strength) { strengths[text] = std::max(strengths.value(text), strength); };
    for (const auto &[text, strength] : m_thesaurus.relatives(word, particle)) {
        if (m_fillers.contains(text) || m_lightWords.contains(text) || withoutEnding(text) == withoutEnding(word))
            continue;
        offer(text, strength);
        for (const QString &meant : m_meanings.values(slangKey(text.split(u' '))))
            offer(meant, 0.7 * strength);
    }
    const double closeness = particle.isEmpty() ? 0.6 : 0.9; // A phrasal verb has fewer senses to mistake.
    QList<Reading> readings;
    for (const auto &[text, strength] : strengths.asKeyValueRange())
        readings << Reading{text, false, closeness * strength, terms, Reading::Kind::Relative};
    return readings;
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
                readings << Reading{meant, false, count > 1 ? 0.95 : 0.7, terms, Reading::Kind::Translation};
        }
    }
    return readings;
}

QList<Reading> Vocabulary::readingsOf(const QString &word, bool mayBeUnfinished) const
{
    const bool known = m_words.contains(word);
    QList<Reading> readings{{word}};
    if (!known || mayBeUnfinished || word.size() >= 4)
        readings << Reading{word, true, known ? 0.7 : 0.9};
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
    // "cattle" is seldom a slip for "battle".
    if (m_thesaurus.commonness(word)) {
        for (Reading &guess : guesses)
            guess.closeness *= 0.3;
    }
    return guesses;
}

} // namespace fyrd
