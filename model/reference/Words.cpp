#include "Words.h"

#include "model/base/SmallList.h"
#include "model/base/Tr.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace fyrd {

namespace {

bool isApostrophe(QChar character)
{
    return character == u'\'' || character == u'’' || character == u'`' || character == u'´';
}

void appendFolded(QString &word, QChar character)
{
    switch (const QChar lower = character.toLower(); lower.unicode()) {
    case u'ð':
    case u'đ':
    case u'þ': word += "th"; break;
    case u'æ': word += "ae"; break;
    case u'œ': word += "oe"; break;
    case u'ø': word += u'o'; break;
    case u'ß': word += "ss"; break;
    default:
        if (lower.unicode() < 0x80 || lower.decompositionTag() == QChar::NoDecomposition) {
            word += lower;
            break;
        }
        for (const QChar part : lower.decomposition()) {
            if (part.isLetterOrNumber())
                appendFolded(word, part);
        }
    }
}

/// Words that have only one spelling may change too. That does no harm, since the query and the index change alike.
QString inOneSpelling(QString word)
{
    static constexpr std::array<std::pair<QStringView, QStringView>, 8> spellings{{{u"fense", u"fence"},
                                                                                   {u"mour", u"mor"},
                                                                                   {u"vour", u"vor"},
                                                                                   {u"lour", u"lor"},
                                                                                   {u"nour", u"nor"},
                                                                                   {u"ize", u"ise"},
                                                                                   {u"center", u"centre"},
                                                                                   {u"meter", u"metre"}}};
    for (const auto &[from, to] : spellings) {
        if (const qsizetype at = word.indexOf(from); at >= 0 && word.size() > 4)
            word.replace(at, from.size(), to.data(), to.size());
    }
    return word;
}

} // namespace

QList<Word> wordsOf(const QString &text)
{
    const auto isLetterAt = [&](qsizetype i) { return i < text.size() && text[i].isLetterOrNumber(); };
    QList<Word> words;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const qsizetype start = i;
        QString folded;
        for (; i < text.size(); ++i) {
            if (isLetterAt(i))
                appendFolded(folded, text[i]);
            else if (i > start && isApostrophe(text[i]) && isLetterAt(i + 1))
                i += text[i + 1].toLower() == u's' && !isLetterAt(i + 2) ? 1 : 0;
            else if (!text[i].isMark())
                break;
        }
        if (!folded.isEmpty())
            words << Word{inOneSpelling(folded), start, i - start};
    }
    return words;
}

QStringList foldedWords(const QString &text)
{
    QStringList folded;
    for (const Word &word : wordsOf(text))
        folded << word.folded;
    return folded;
}

QSet<QString> fillerWords()
{
    //: Words that a search ignores, without accents. Keep the English ones: not every article is translated.
    const QString fillers
        = Tr::tr("a about am an and any are as at be been but by can could did do does for from get gets happen "
                 "happens has have he his how i if in into is it its me much must my need of on or our please rule "
                 "rules should so that the their them then there they this to us was we were what when where which who "
                 "why will with work works would you your");
    const QStringList words = fillers.split(u' ');
    return {words.begin(), words.end()};
}

QSet<QString> lightWords()
{
    //: Words that count for little in a search, without accents. Keep the English ones: not every article is
    //: translated.
    const QString light = Tr::tr(
        "able actually all allowed already also anybody anyone anything anywhere because being both cant doesnt doing "
        "dont down each else even ever every everything exactly go going got had having her him im isnt itself ive "
        "just let like lot make many may might mine myself no not now off ok okay one only other out over own possible "
        "put really she some somebody someone something still stuff such supposed take than themselves these thing "
        "things those too up very want wants way whats whether while whose yet");
    const QStringList words = light.split(u' ');
    return {words.begin(), words.end()};
}

QStringView withoutEnding(QStringView word)
{
    for (const QStringView ending :
         {QStringView(u"ing"), QStringView(u"ed"), QStringView(u"es"), QStringView(u"s"), QStringView(u"e")}) {
        if (word.endsWith(ending) && word.size() >= ending.size() + 3)
            return word.chopped(ending.size());
    }
    return word;
}

QStringList baseForms(const QString &word)
{
    static constexpr std::array<std::pair<QStringView, QStringView>, 7> endings{
        {{u"s", u""}, {u"es", u""}, {u"ies", u"y"}, {u"ed", u""}, {u"ed", u"e"}, {u"ing", u""}, {u"ing", u"e"}}};
    QStringList forms{word};
    for (const auto &[ending, base] : endings) {
        if (word.endsWith(ending) && word.size() > ending.size() + 2)
            forms << word.chopped(ending.size()).append(base);
    }
    return forms;
}

QSet<QString> stemsOf(const QString &text, const QSet<QString> &fillers)
{
    QSet<QString> stems;
    for (const QString &word : foldedWords(text)) {
        if (!fillers.contains(word))
            stems << withoutEnding(word).toString();
    }
    return stems;
}

int editDistance(QStringView first, QStringView second, int limit)
{
    if (std::abs(first.size() - second.size()) > limit)
        return limit + 1;
    const qsizetype width = second.size() + 1;
    SmallList<int, 96> cells(3 * width);
    int *older = cells.data();
    int *previous = older + width;
    int *row = previous + width;
    std::iota(previous, previous + width, 0);
    for (qsizetype i = 1; i <= first.size(); ++i) {
        row[0] = int(i);
        for (qsizetype j = 1; j < width; ++j) {
            row[j] = std::min(
                {previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        if (*std::min_element(row, row + width) > limit)
            return limit + 1;
        older = std::exchange(previous, std::exchange(row, older));
    }
    return std::min(previous[width - 1], limit + 1);
}

} // namespace fyrd
