#include "Ranking.h"

#include "model/base/SmallList.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace fyrd {

namespace {

// The weights in this file were fitted to tests/data/search/tuned.tsv, to looser questions and to the articles' own.
// docs/search.md tells how they fare on others.

using PerTerm = std::array<double, Query::maxTerms>;
using Matches = std::span<const WordMatch>;

/// What an article has to show for one term.
struct Showing {
    float best = 0; ///< The strongest passage's.
    float mentions = 0; ///< How many passages hold the term, other than questions.
    float questions = 0; ///< How many questions hold it.

    double count() const { return mentions + questions; }

    double score() const { return best + 0.22 * std::log((1 + mentions) * (1 + questions)); }
};

using Showings = SmallList<Showing, 6>;

struct Evidence {
    int article = 0;
    Matches matches;
    Showings terms;
    SmallList<int, 4> phrases; ///< The query's phrases that are in the article's names, as indices of the readings.
};

/// How well one passage matches the query.
struct Fit {
    quint32 terms = 0; ///< A bit for each term that the passage holds.
    std::array<float, Query::maxTerms> closeness{};
    double covered = 0; ///< The share of the passage's words that the terms account for.
};

bool isName(PassageKind kind)
{
    return kind == PassageKind::Title || kind == PassageKind::Keyword || kind == PassageKind::Question;
}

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

/// Takes the first passage's matches off the front of \a matches.
Matches takePassage(Matches &matches)
{
    std::size_t count = 1;
    while (count < matches.size() && matches[count].passage == matches.front().passage)
        ++count;
    return std::exchange(matches, matches.subspan(count)).first(count);
}

Fit fitOf(const Query &query, const Passage &passage, Matches matches)
{
    Fit fit;
    std::array<float, Query::maxTerms> words{}; // How many of the passage's words each term accounts for.
    for (const WordMatch &match : matches) {
        const Reading &reading = query.readings[match.reading];
        if (reading.kind == Reading::Kind::Phrase)
            continue;
        fit.terms |= reading.terms;
        for (quint32 rest = reading.terms; rest != 0; rest &= rest - 1) {
            if (const int term = std::countr_zero(rest); float(reading.closeness) > fit.closeness[term]) {
                fit.closeness[term] = float(reading.closeness);
                words[term] = float(std::ranges::count(reading.text, u' ') + 1) / float(std::popcount(reading.terms));
            }
        }
    }
    fit.covered = std::min(1.0, std::accumulate(words.begin(), words.begin() + query.termCount, 0.0) / passage.length);
    return fit;
}

void weighPassage(Evidence &evidence, const Query &query, const Passage &passage, Matches matches)
{
    const bool isQuestion = passage.kind == PassageKind::Question;
    const Fit fit = fitOf(query, passage, matches);
    double strength = weightOf(passage.kind);
    if (isName(passage.kind)) {
        // "range" is good evidence for the name "range", and weak evidence for "range of a bow".
        strength *= std::lerp(isQuestion ? 0.6 : 0.5, 1.0, fit.covered);
        for (const WordMatch &match : matches) {
            if (query.readings[match.reading].kind == Reading::Kind::Phrase
                && !evidence.phrases.contains(match.reading))
                evidence.phrases << match.reading;
        }
    }
    for (quint32 rest = fit.terms; rest != 0; rest &= rest - 1) {
        const int term = std::countr_zero(rest);
        Showing &showing = evidence.terms[term];
        showing.best = std::max(showing.best, float(strength) * fit.closeness[term]);
        (isQuestion ? showing.questions : showing.mentions) += fit.closeness[term];
    }
}

std::vector<Evidence> gatherEvidence(const Query &query, const QList<Passage> &passages, Matches matches,
                                     int articleCount)
{
    std::vector<Evidence> found;
    found.reserve(std::min<std::size_t>(matches.size(), articleCount));
    while (!matches.empty()) {
        const Matches own = takePassage(matches);
        const Passage &passage = passages[own.front().passage];
        if (found.empty() || found.back().article != passage.article)
            found.push_back({passage.article, own, Showings(query.termCount)});
        found.back().matches = {found.back().matches.begin(), own.end()};
        weighPassage(found.back(), query, passage, own);
    }
    return found;
}

/// Each term's strongest showing in any article.
PerTerm strongestShowings(const std::vector<Evidence> &found, int termCount)
{
    PerTerm strongest{};
    for (const Evidence &each : found) {
        for (int term = 0; term < termCount; ++term)
            strongest[term] = std::max<double>(strongest[term], each.terms[term].best);
    }
    return strongest;
}

PerTerm asShares(PerTerm amounts)
{
    const double total = std::accumulate(amounts.begin(), amounts.end(), 0.0);
    for (double &amount : amounts)
        amount /= total;
    return amounts;
}

/// Each term's share of what the query says: the rarer in English and in these articles, the larger.
PerTerm sharesOfTerms(const Query &query, const std::vector<Evidence> &found, int articleCount)
{
    PerTerm shares{};
    for (int term = 0; term < query.termCount; ++term) {
        double articles = 0;
        for (const Evidence &each : found)
            articles += each.terms[term].best * each.terms[term].best;
        const double rarity = query.vectors[term] ? query.vectors[term]->rarity : 1;
        shares[term] = query.weights[term] * std::pow(rarity, 0.08)
                       * std::pow(std::log(1.5 + articleCount / (articles + 1)), 1.55);
    }
    return asShares(shares);
}

/// The \a shares, for matching words. A term that is nowhere has none, and one that is only ever mentioned in passing
/// has less. One that some article dwells on has more.
PerTerm importanceOfTerms(PerTerm shares, const std::vector<Evidence> &found, const PerTerm &strongest, int termCount)
{
    for (int term = 0; term < termCount; ++term) {
        double most = 0;
        for (const Evidence &each : found)
            most = std::max(most, each.terms[term].count());
        shares[term] *= std::pow(strongest[term], 0.18) * std::pow(1 + most, 0.27);
    }
    return asShares(shares);
}

/// The mean of the terms' meanings.
Meaning gistOf(const Query &query, const PerTerm &shares)
{
    Meaning gist;
    for (int term = 0; term < query.termCount; ++term) {
        if (const WordVector *vector = query.vectors[term])
            gist.add(vector->meaning, shares[term]);
    }
    gist.normalise();
    return gist;
}

double scoreOfTerms(const Evidence &evidence, const PerTerm &importance)
{
    double terms = 0;
    double covered = 0;
    for (int term = 0; term < evidence.terms.size(); ++term) {
        terms += importance[term] * evidence.terms[term].score();
        covered += importance[term] * std::min(1.0, evidence.terms[term].count() / 1.2);
    }
    return terms * (0.2 + 0.8 * covered);
}

/// An article gains by a title, a keyword phrase or a question that is much of the query, and little else.
double scoreOfNames(const Evidence &evidence, const Query &query, const QList<Passage> &passages,
                    const PerTerm &importance)
{
    double bestName = 0;
    double bestQuestion = 0;
    for (Matches rest = evidence.matches; !rest.empty();) {
        const Matches own = takePassage(rest);
        const Passage &passage = passages[own.front().passage];
        if (!isName(passage.kind))
            continue;
        const Fit fit = fitOf(query, passage, own);
        const double share = std::inner_product(importance.begin(), importance.end(), fit.closeness.begin(), 0.0);
        double &best = passage.kind == PassageKind::Question ? bestQuestion : bestName;
        best = std::max(best, weightOf(passage.kind) * std::pow(fit.covered * share, 2));
    }
    return 0.6 * bestName + 0.7 * bestQuestion;
}

/// An article gains by words that are near the terms in meaning, most of all for the terms that it lacks.
double scoreOfNearWords(const Evidence &evidence, const Query &query, const Topic &topic, const PerTerm &shares)
{
    double score = 0;
    for (int term = 0; term < query.termCount; ++term) {
        if (const WordVector *vector = query.vectors[term]) {
            const double nearest = 0.52 * nearness(*vector, topic.names) + 0.4 * nearness(*vector, topic.words);
            score += shares[term] * nearest * (1 - 0.63 * std::min(1.0, evidence.terms[term].count()));
        }
    }
    return score;
}

bool lacksWord(const Evidence &evidence, const Query &query)
{
    for (int term = 0; term < query.termCount; ++term) {
        if (query.weights[term] > 0.5 && evidence.terms[term].count() < 0.6)
            return true;
    }
    return false;
}

/// A word that the whole game hardly knows counts against an article, since the question is then probably about
/// something else.
bool hasLittleToShow(const Evidence &evidence, const Query &query, const PerTerm &strongest)
{
    double support = 0;
    for (int term = 0; term < query.termCount; ++term)
        support += query.weights[term] * (evidence.terms[term].score() - 0.6 * std::max(0.0, 0.5 - strongest[term]));
    // Prepared questions hold so many everyday words that they lend some support to almost anything.
    const bool hasQuestions = std::ranges::max(evidence.terms, {}, &Showing::questions).questions > 0;
    return support < (hasQuestions ? 1.4 : 0.82);
}

/// What each of the query's phrases is worth: the fewer articles have it, the more.
QList<double> worthOfPhrases(const Query &query, const std::vector<Evidence> &found)
{
    QList<double> worth(query.readings.size());
    for (const Evidence &evidence : found) {
        for (const int phrase : evidence.phrases)
            ++worth[phrase];
    }
    for (double &each : worth)
        each = 0.38 / std::sqrt(std::max(1.0, each)) / query.termCount;
    return worth;
}

/// The places in \a scored of the articles that are worth a closer look. The rest are too far behind to be shown first.
QList<qsizetype> contendersOf(const QList<Scored> &scored)
{
    constexpr qsizetype mostContenders = 30;
    QList<qsizetype> places(scored.size());
    std::iota(places.begin(), places.end(), 0);
    const qsizetype count = std::min(mostContenders, places.size());
    std::ranges::partial_sort(places, places.begin() + count, {},
                              [&](qsizetype place) { return std::pair(-scored[place].score, place); });
    return places.first(count);
}

} // namespace

QList<Scored> scoreArticles(const Query &asked, const QList<Passage> &passages, const QList<Topic> &topics,
                            const QList<WordMatch> &matches, int articleCount)
{
    const Query query = withRelativesDiscounted(asked, passages, matches, articleCount);
    const std::vector<Evidence> found = gatherEvidence(query, passages, matches, articleCount);
    if (found.empty())
        return {};
    const PerTerm strongest = strongestShowings(found, query.termCount);
    const PerTerm shares = sharesOfTerms(query, found, articleCount);
    const PerTerm importance = importanceOfTerms(shares, found, strongest, query.termCount);
    const Meaning gist = gistOf(query, shares);
    const QList<double> worth = worthOfPhrases(query, found);

    QList<Scored> scored;
    for (const Evidence &evidence : found) {
        scored << Scored{evidence.article, scoreOfTerms(evidence, importance)};
        for (const int phrase : evidence.phrases)
            scored.last().score += worth[phrase];
    }
    for (const qsizetype place : contendersOf(scored)) {
        const Evidence &evidence = found[place];
        const Topic &topic = topics[evidence.article];
        double &score = scored[place].score;
        score += scoreOfNames(evidence, query, passages, importance) + scoreOfNearWords(evidence, query, topic, shares);
        score *= std::exp(0.85 * gist.likeness(topic.gist));
        scored[place].hasEveryWord = !lacksWord(evidence, query);
        scored[place].isWeak = !scored[place].hasEveryWord && hasLittleToShow(evidence, query, strongest);
    }
    return scored;
}

} // namespace fyrd
