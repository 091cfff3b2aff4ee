#pragma once

#include "Policy.h"
#include "model/dice/DiceCup.h"

#include <functional>

namespace fyrd {

/// Picks one of several options by their scores. It picks each with a chance that is in proportion to
/// exp(score / temperature), so at a low temperature it varies only among options that are nearly equal.
class Chooser {
public:
    /// A choice that was made by a policy's scores.
    struct Choice {
        const Policy &policy;
        std::span<const float> situation;
        std::span<const float> options; ///< Their features, end to end.
        int chosen;
    };

    void seed(quint64 seed) { m_dice = SeededCup(seed); }
    /// From 0 to one less than \a count.
    int anyOf(int count) { return m_dice.roll(count) - 1; }

    /// Begins a choice among options that \a policy scores, in a situation that is given in two parts.
    void open(const Policy &policy, std::span<const float> situation, std::span<const float> more = {});
    /// Begins a choice among options that the caller scores.
    void open();
    /// Returns the option's number.
    int offer(std::span<const float> features);
    int offer(double score);
    /// An option can be offered on a guess, and revised or withdrawn once it leads.
    void revise(int option, std::span<const float> features);
    void revise(int option, double score) { m_options[option].score = float(score); }
    void withdraw(int option);

    int count() const { return int(m_options.size()); }
    bool isOffered(int option) const { return m_options[option].isOffered; }
    double scoreOf(int option) const { return m_options[option].score; }
    /// At least one option must be on offer.
    int leader() const;
    /// The option with the highest score, which luck may keep from leading.
    int best() const;
    /// Whether every guess must be revised before the choice. Fitting would otherwise learn from the very difference
    /// between the chosen option, which is always revised, and the rest.
    bool wantsNoGuesses() const { return onChoice && m_policy; }
    /// Settles on the leader, and returns it.
    int close();

    double temperature = 0;
    std::function<void(const Choice &)> onChoice; ///< Only fitting the weights needs this.

private:
    struct Option {
        float score = 0;
        float luck = 0;
        bool isOffered = true;
    };

    SeededCup m_dice{0};
    const Policy *m_policy = nullptr;
    Policy::Tastes m_tastes{};
    std::vector<float> m_situation;
    std::vector<float> m_features; ///< Kept only for onChoice.
    std::vector<Option> m_options;
};

} // namespace fyrd
