#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

#include <optional>

namespace fyrd {

/// English words and those near them in meaning, from the table that scripts/related-words makes of WordNet.
/// A row such as "pond 3 8pool 7lake" has a folded word, its commonness, and each relative after its strength in
/// ninths. The rows are sorted, so they are looked up where they lie. An irregular form has a row of its own.
class Thesaurus {
public:
    struct Relative {
        QString text; ///< Folded words with spaces between.
        double strength = 0; ///< At most 1.
    };

    Thesaurus();

    /// Runs from 0 for a rare word to 9 for the commonest. A word that the table lacks has none.
    std::optional<int> commonness(const QString &word) const;
    /// A \a particle makes the word a phrasal verb, as "out" does in "pulled out".
    QList<Relative> relatives(const QString &word, const QString &particle = {}) const;

private:
    QList<QStringList> rowsFor(const QString &word, const QString &particle) const;

    QByteArray m_table;
    QList<qsizetype> m_rowStarts;
};

} // namespace fyrd
