#pragma once

#include "model/dice/DiceCup.h"

#include <vector>

namespace fyrd {

/// Picks one of several options by their scores. It picks each with a chance that is in proportion to
/// exp(score / temperature), so at a low temperature it varies only among options that are nearly equal.
class Chooser {
public:
    void seed(quint64 seed) { m_dice = SeededCup(seed); }
    /// From 0 to one less than \a count.
    int anyOf(int count) { return m_dice.roll(count) - 1; }

    /// Begins a choice.
    void open() { m_options.clear(); }
    /// Returns the option's number.
    int offer(double score);
    /// An option can be offered on a guess, and revised or withdrawn once it leads.
    void revise(int option, double score) { m_options[option].score = float(score); }
    void withdraw(int option) { m_options[option].isOffered = false; }

    int count() const { return int(m_options.size()); }
    bool isOffered(int option) const { return m_options[option].isOffered; }
    double scoreOf(int option) const { return m_options[option].score; }

    /// At least one option must be on offer.
    int leader() const;
    /// The option with the highest score, which luck may keep from leading.
    int best() const;

    double temperature = 0;

private:
    struct Option {
        float score = 0;
        float luck = 0;
        bool isOffered = true;
    };

    SeededCup m_dice{0};
    std::vector<Option> m_options;
};

} // namespace fyrd
