#pragma once

#include <QList>
#include <QSet>
#include <QString>
#include <QStringList>

namespace fyrd {

/// A word of a text, in the one spelling that both the index and queries use.
struct Word {
    QString folded;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// Splits at anything but letters and digits, and evens out case, accents, ð, þ, æ, possessives and American spelling.
/// What comes out is safe between quotes in an FTS5 query.
QList<Word> wordsOf(const QString &text);
QStringList foldedWords(const QString &text);

/// The folded words that say nothing about what is wanted: "how", "does", "the". They depend on the language.
QSet<QString> fillerWords();
/// The folded words that are mostly small talk, though a rule may turn on one: "just", "both", "over".
QSet<QString> lightWords();

/// Near enough to the index's stemming to tell that two folded words are one.
QStringView withoutEnding(QStringView word);
/// The folded word, and then whatever it might be a regular form of in English.
QStringList baseForms(const QString &word);
/// The folded words of a text without their endings, leaving out \a fillers.
QSet<QString> stemsOf(const QString &text, const QSet<QString> &fillers);

/// Insertions, deletions, substitutions and swaps of neighbours; or limit + 1, if there are more than \a limit.
int editDistance(QStringView first, QStringView second, int limit);

} // namespace fyrd
