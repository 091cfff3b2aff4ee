#include "Ranking.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace fyrd {

namespace {

// The weights in this file were fitted to tests/data/search/tuned.tsv and to looser questions. docs/search.md tells how
// they fare on others.

using PerTerm = std::array<double, Query::maxTerms>;

struct Evidence {
    /// A title, a keyword phrase or a question, and how well each term matches it.
    struct Name {
        PerTerm closeness;
        double strength;
        bool isQuestion;
    };

    int article = 0;
    PerTerm best{}; ///< Each term's strongest showing.
    PerTerm mentions{}; ///< How many passages hold each term, other than questions.
    PerTerm questions{}; ///< How many questions hold each term.
    QList<Name> names;
    QList<int> phrases; ///< The query's phrases that are in the article's names, as indices of the readings.

    double count(int term) const { return mentions[term] + questions[term]; }

    double score(int term) const
    {
        return best[term] + 0.22 * (std::log1p(mentions[term]) + std::log1p(questions[term]));
    }
};

double weightOf(PassageKind kind)
{
    switch (kind) {
    case PassageKind::Title: return 1.25;
    case PassageKind::Keyword: return 1;
    case PassageKind::Question: return 0.7;
    case PassageKind::Summary:
    case PassageKind::Note: return 0.4;
    case PassageKind::Body: return 0.08;
    }
    return 0;
}

/// The more articles hold a relative, the less it counts. A common one would otherwise drown the word that was typed.
Query withRelativesDiscounted(Query query, const QList<Passage> &passages, const QList<WordMatch> &matches,
                              int articleCount)
{
    QList<int> articles(query.readings.size());
    QList<int> latest(query.readings.size(), -1);
    for (const WordMatch &match : matches) {
        const int article = passages[match.passage].article;
        articles[match.reading] += std::exchange(latest[match.reading], article) != article ? 1 : 0;
    }
    for (qsizetype i = 0; i < articles.size(); ++i) {
        if (query.readings[i].kind == Reading::Kind::Relative && articles[i] > 0)
            query.readings[i].closeness *= std::log1p(double(articleCount) / articles[i]) / std::log1p(articleCount);
    }
    return query;
}

void weighPassage(Evidence &evidence, const Query &query, const Passage &passage, std::span<const WordMatch> matches)
{
    const bool isQuestion = passage.kind == PassageKind::Question;
    const bool isName = isQuestion || passage.kind == PassageKind::Title || passage.kind == PassageKind::Keyword;
    PerTerm closeness{};
    PerTerm words{}; // How many of the passage's words each term accounts for.
    for (const WordMatch &match : matches) {
        const Reading &reading = query.readings[match.reading];
        if (reading.kind == Reading::Kind::Phrase) {
            if (isName && !evidence.phrases.contains(match.reading))
                evidence.phrases << match.reading;
            continue;
        }
        const double share = double(reading.text.count(u' ') + 1) / std::popcount(reading.terms);
        for (int term = 0; term < query.termCount; ++term) {
            if ((reading.terms >> term & 1U) != 0 && reading.closeness > closeness[term]) {
                closeness[term] = reading.closeness;
                words[term] = share;
            }
        }
    }

    double strength = weightOf(passage.kind);
    if (isName) {
        // "range" is good evidence for the name "range", and weak evidence for "range of a bow".
        const double covered
            = std::min(1.0, std::accumulate(words.begin(), words.begin() + query.termCount, 0.0) / passage.length);
        if (!isQuestion || covered > 1.0 / 3) // The rest would hardly count, and there are thousands of them.
            evidence.names << Evidence::Name{closeness, strength * covered * covered, isQuestion};
        strength *= std::lerp(isQuestion ? 0.6 : 0.5, 1.0, covered);
    }
    for (int term = 0; term < query.termCount; ++term) {
        evidence.best[term] = std::max(evidence.best[term], strength * closeness[term]);
        (isQuestion ? evidence.questions : evidence.mentions)[term] += closeness[term];
    }
}

QList<Evidence> gatherEvidence(const Query &query, const QList<Passage> &passages, const QList<WordMatch> &matches,
                               int articleCount)
{
    QList<Evidence> found;
    found.reserve(std::min<qsizetype>(matches.size(), articleCount));
    for (auto first = matches.cbegin(); first != matches.cend();) {
        const auto last = std::find_if(first, matches.cend(),
                                       [&](const WordMatch &match) { return match.passage != first->passage; });
        const Passage &passage = passages[first->passage];
        if (found.isEmpty() || found.last().article != passage.article)
            found << Evidence{passage.article};
        weighPassage(found.last(), query, passage, {&*first, std::size_t(last - first)});
        first = last;
    }
    return found;
}

/// Each term's strongest showing in any article.
PerTerm strongestShowings(const QList<Evidence> &found, int termCount)
{
    PerTerm strongest{};
    for (const Evidence &each : found) {
        for (int term = 0; term < termCount; ++term)
            strongest[term] = std::max(strongest[term], each.best[term]);
    }
    return strongest;
}

/// Each term's share of the query's meaning: the rarer, the larger. A term that is nowhere has none, and one that
/// is only ever mentioned in passing has less. One that some article dwells on has more.
PerTerm importanceOfTerms(const Query &query, const QList<Evidence> &found, const PerTerm &strongest, int articleCount)
{
    PerTerm importance{};
    for (int term = 0; term < query.termCount; ++term) {
        double articles = 0;
        double most = 0;
        for (const Evidence &each : found) {
            articles += each.best[term] * each.best[term];
            most = std::max(most, each.count(term));
        }
        importance[term] = query.weights[term] * std::log(1.5 + articleCount / (articles + 1))
                           * std::pow(strongest[term], 0.2) * std::pow(1 + most, 0.1);
    }
    const double total = std::accumulate(importance.begin(), importance.end(), 0.0);
    for (double &share : importance)
        share /= total;
    return importance;
}

double scoreOf(const Evidence &evidence, const PerTerm &importance, int termCount)
{
    double terms = 0;
    double covered = 0;
    for (int term = 0; term < termCount; ++term) {
        terms += importance[term] * evidence.score(term);
        covered += importance[term] * std::min(1.0, evidence.count(term) / 3);
    }
    double bestName = 0;
    double bestQuestion = 0;
    for (const Evidence::Name &name : evidence.names) {
        const double share = std::inner_product(importance.begin(), importance.end(), name.closeness.begin(), 0.0);
        double &best = name.isQuestion ? bestQuestion : bestName;
        best = std::max(best, name.strength * share * share);
    }
    return terms * (0.5 + 0.5 * covered) + 0.4 * bestName + 0.9 * bestQuestion;
}

/// An article is no answer if it lacks a word that matters, and has little to show for the rest. A word that the whole
/// game hardly knows counts against it, since the question is then probably about something else.
bool isWeak(const Evidence &evidence, const Query &query, const PerTerm &strongest)
{
    bool lacksWord = false;
    double support = 0;
    for (int term = 0; term < query.termCount; ++term) {
        lacksWord = lacksWord || (query.weights[term] > 0.5 && evidence.count(term) < 0.6);
        support += query.weights[term] * (evidence.score(term) - 0.6 * std::max(0.0, 0.5 - strongest[term]));
    }
    // Prepared questions hold so many everyday words that they lend some support to almost anything.
    const bool hasQuestions = std::ranges::max(evidence.questions) > 0;
    return lacksWord && support < (hasQuestions ? 1.4 : 0.85);
}

/// What each of the query's phrases is worth: the fewer articles have it, the more.
QList<double> worthOfPhrases(const Query &query, const QList<Evidence> &found)
{
    QList<double> worth(query.readings.size());
    for (const Evidence &evidence : found) {
        for (const int phrase : evidence.phrases)
            ++worth[phrase];
    }
    for (double &each : worth)
        each = 0.45 / std::sqrt(std::max(1.0, each)) / query.termCount;
    return worth;
}

} // namespace

QList<Scored> scoreArticles(const Query &query, const QList<Passage> &passages, const QList<WordMatch> &matches,
                            int articleCount)
{
    const QList<Evidence> found = gatherEvidence(withRelativesDiscounted(query, passages, matches, articleCount),
                                                 passages, matches, articleCount);
    if (found.isEmpty())
        return {};
    const PerTerm strongest = strongestShowings(found, query.termCount);
    const PerTerm importance = importanceOfTerms(query, found, strongest, articleCount);
    const QList<double> worth = worthOfPhrases(query, found);

    QList<Scored> scored;
    for (const Evidence &evidence : found) {
        scored << Scored{evidence.article, scoreOf(evidence, importance, query.termCount),
                         isWeak(evidence, query, strongest)};
        for (const int phrase : evidence.phrases)
            scored.last().score += worth[phrase];
    }
    return scored;
}

} // namespace fyrd
