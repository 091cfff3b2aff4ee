#include "Topic.h"

#include <algorithm>

namespace fyrd {

namespace {

QList<const WordVector *> onceEach(QList<const WordVector *> words)
{
    std::ranges::sort(words);
    return {words.begin(), std::ranges::unique(words).begin()};
}

} // namespace

Topic::Topic(const QList<const WordVector *> &nameWords, const QList<const WordVector *> &otherWords)
    : names(onceEach(nameWords))
    , words(onceEach(nameWords + otherWords))
{
    for (const WordVector *word : std::as_const(words))
        gist.add(word->meaning, 1);
    gist.normalise();
}

double nearness(const WordVector &word, const QList<const WordVector *> &words)
{
    constexpr float chance = 0.15F;
    float nearest = chance;
    for (const WordVector *other : words)
        nearest = std::max(nearest, word.meaning.likeness(other->meaning));
    return (nearest - chance) / (1 - chance);
}

} // namespace fyrd
