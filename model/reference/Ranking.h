#pragma once

#include "Topic.h"
#include "Vocabulary.h"

namespace fyrd {

enum class PassageKind { Title, Keyword, Question, Summary, Note, Body };

/// What the index holds a row for: a title, a keyword phrase, a question or a paragraph.
struct Passage {
    int article = 0;
    PassageKind kind = PassageKind::Body;
    int length = 1; ///< In words that aren't fillers.
};

/// A passage that holds one of the query's readings.
struct WordMatch {
    int passage = 0;
    int reading = 0;
};

struct Scored {
    int article = 0;
    double score = 0;
    /// The article holds too little of the query to be taken for an answer. Only those that might come first are
    /// judged.
    bool isWeak = false;
    bool hasEveryWord = false; ///< The article holds each word of the query that matters.
    int claim = 0; ///< How strongly its title claims the query, which outranks any score. The index fills it in.
};

/// The articles that match, in their own order. An article's passages must be adjacent, and \a matches in order of
/// passage. Each article has one of the \a topics.
QList<Scored> scoreArticles(const Query &query, const QList<Passage> &passages, const QList<Topic> &topics,
                            const QList<WordMatch> &matches, int articleCount);

} // namespace fyrd
