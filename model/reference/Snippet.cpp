#include "Snippet.h"

#include "Words.h"

#include <algorithm>

namespace fyrd {

namespace {

bool isWanted(const QString &word, const Query &query)
{
    return std::ranges::any_of(query.readings, [&](const Reading &reading) {
        if (reading.kind == Reading::Kind::Phrase || reading.kind == Reading::Kind::Relative)
            return false;
        if (reading.isPrefix)
            return word.startsWith(reading.text);
        if (reading.text.contains(u' '))
            return reading.text.split(u' ').contains(word);
        return withoutEnding(word) == withoutEnding(reading.text);
    });
}

} // namespace

Snippet makeSnippet(const QString &passage, const Query &query)
{
    constexpr qsizetype length = 170;
    constexpr qsizetype lead = 30; // what is kept before a match that would otherwise be out of sight

    const QList<Word> words = wordsOf(passage);
    const auto firstWanted
        = std::ranges::find_if(words, [&](const Word &word) { return isWanted(word.folded, query); });
    qsizetype from = 0;
    if (firstWanted != words.end() && firstWanted->start > length / 2)
        from = passage.lastIndexOf(u' ', firstWanted->start - lead) + 1;
    const qsizetype space = passage.indexOf(u' ', from + length);
    const qsizetype to = space < 0 ? passage.size() : space;

    const QString opening = from > 0 ? "…" : "";
    Snippet snippet{opening + passage.mid(from, to - from) + (to < passage.size() ? "…" : "")};
    for (auto word = firstWanted; word != words.end() && word->start < to; ++word) {
        if (isWanted(word->folded, query))
            snippet.highlights << Snippet::Highlight{word->start - from + opening.size(), word->length};
    }
    return snippet;
}

} // namespace fyrd
