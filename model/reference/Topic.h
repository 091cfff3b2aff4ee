#pragma once

#include "WordVectors.h"

#include <QList>

namespace fyrd {

/// What an article is about, going by the meanings of its words.
struct Topic {
    Topic(const QList<const WordVector *> &nameWords, const QList<const WordVector *> &otherWords);

    QList<const WordVector *> names; ///< The words of the title and the keywords, once each.
    QList<const WordVector *> words; ///< All the words, once each.
    Meaning gist; ///< The mean of all the words.
};

/// How near the nearest of \a words is to \a word: 1 for the same, and 0 for no nearer than chance.
double nearness(const WordVector &word, const QList<const WordVector *> &words);

} // namespace fyrd
