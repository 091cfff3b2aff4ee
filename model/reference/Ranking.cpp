#include "Ranking.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>

namespace fyrd {

namespace {

using PerTerm = std::array<double, Query::maxTerms>;

struct Evidence {
    /// A title or keyword phrase, and how well each term matches it.
    struct Name {
        PerTerm closeness;
        double strength;
    };

    int article = 0;
    PerTerm best{}; ///< Each term's strongest showing.
    PerTerm mentions{}; ///< In how many passages it shows.
    QList<Name> names;
};

double weightOf(PassageKind kind)
{
    switch (kind) {
    case PassageKind::Title: return 1.25;
    case PassageKind::Keyword: return 1;
    case PassageKind::Summary:
    case PassageKind::Note: return 0.4;
    case PassageKind::Body: return 0.22;
    }
    return 0;
}

void weighPassage(Evidence &evidence, const Query &query, const Passage &passage, std::span<const Match> matches)
{
    PerTerm closeness{};
    PerTerm words{}; // of the passage, that each term accounts for
    for (const Match &match : matches) {
        const Reading &reading = query.readings[match.reading];
        const double share = double(reading.text.count(u' ') + 1) / std::popcount(reading.terms);
        for (int term = 0; term < query.termCount; ++term) {
            if ((reading.terms >> term & 1U) != 0 && reading.closeness > closeness[term]) {
                closeness[term] = reading.closeness;
                words[term] = share;
            }
        }
    }

    double strength = weightOf(passage.kind);
    if (passage.kind == PassageKind::Title || passage.kind == PassageKind::Keyword) {
        // "range" is good evidence for the name "range", and weak evidence for "range of a bow".
        const double covered = std::min(1.0, std::accumulate(words.begin(), words.end(), 0.0) / passage.length);
        evidence.names << Evidence::Name{closeness, strength * covered * covered};
        strength *= 0.45 + 0.55 * covered;
    }
    for (int term = 0; term < query.termCount; ++term) {
        evidence.best[term] = std::max(evidence.best[term], strength * closeness[term]);
        evidence.mentions[term] += closeness[term];
    }
}

QList<Evidence> gatherEvidence(const Query &query, const QList<Passage> &passages, const QList<Match> &matches,
                               int articleCount)
{
    QList<Evidence> found;
    found.reserve(std::min<qsizetype>(matches.size(), articleCount));
    for (auto first = matches.cbegin(); first != matches.cend();) {
        const auto last
            = std::find_if(first, matches.cend(), [&](const Match &match) { return match.passage != first->passage; });
        const Passage &passage = passages[first->passage];
        if (found.isEmpty() || found.last().article != passage.article)
            found << Evidence{passage.article};
        weighPassage(found.last(), query, passage, {&*first, std::size_t(last - first)});
        first = last;
    }
    return found;
}

/// Each term's share of the query's meaning: the rarer, the larger. A term that is nowhere has none.
PerTerm importanceOfTerms(const QList<Evidence> &found, int termCount, int articleCount)
{
    PerTerm importance{};
    for (int term = 0; term < termCount; ++term) {
        const auto articles = std::ranges::count_if(found, [&](const Evidence &each) { return each.best[term] > 0; });
        importance[term] = articles > 0 ? std::log(1.5 + double(articleCount) / double(articles + 1)) : 0;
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
        terms += importance[term] * (evidence.best[term] + 0.12 * std::log1p(evidence.mentions[term]));
        covered += evidence.best[term] > 0 ? importance[term] : 0;
    }
    double bestName = 0;
    for (const Evidence::Name &name : evidence.names) {
        const double share = std::inner_product(importance.begin(), importance.end(), name.closeness.begin(), 0.0);
        bestName = std::max(bestName, name.strength * share * share);
    }
    return terms * (0.5 + 0.5 * covered) + 0.6 * bestName;
}

} // namespace

QList<int> rankArticles(const Query &query, const QList<Passage> &passages, const QList<Match> &matches,
                        int articleCount)
{
    const QList<Evidence> found = gatherEvidence(query, passages, matches, articleCount);
    if (found.isEmpty())
        return {};
    const PerTerm importance = importanceOfTerms(found, query.termCount, articleCount);
    QList<std::pair<double, int>> scored;
    for (const Evidence &evidence : found)
        scored.emplaceBack(-scoreOf(evidence, importance, query.termCount), evidence.article);
    std::ranges::sort(scored);

    QList<int> articles;
    for (const auto &[score, article] : std::as_const(scored))
        articles << article;
    return articles;
}

} // namespace fyrd
