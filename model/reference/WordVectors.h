#pragma once

#include <QString>

#include <array>

namespace fyrd {

/// A meaning, as a direction. Words that are used alike point much the same way.
struct Meaning {
    static constexpr int dimensions = 40;

    std::array<float, dimensions> parts{};

    void add(const Meaning &other, double weight);
    /// Scales the meaning to a length of 1, unless it has none.
    void normalise();
    /// Between normalised meanings, this is 1 for the same and about 0 for the unrelated.
    float likeness(const Meaning &other) const;
};

/// An English word, from the table that scripts/word-vectors makes. A row has a folded word, and then a character for
/// each two dimensions, which less "0" is two octal digits. The commonest words come first.
struct WordVector {
    Meaning meaning;
    double rarity = 1; ///< The word's place in the table, from nearly 0 for "the" to 1.
};

/// The vector of a folded word, or else of a word that it is a form of; or null. It lasts as long as the program.
const WordVector *vectorOf(const QString &word);

} // namespace fyrd
