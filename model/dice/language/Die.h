#pragma once

#include "Budget.h"
#include "model/dice/Distribution.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace fyrd::dicecode {

struct Face {
    int value = 0;
    double chance = 0;
};

/// The values that can come up, in rising order, with chances that sum to 1; or none at all. Unlike a Distribution it
/// has no room for the values between, since programs often pack several counts into the digits of one number.
using Die = std::vector<Face>;

Die negated(Die die);
double meanOf(const Die &die);
double deviationOf(const Die &die);

/// Gathers chances, to make a die of them.
class Mixture {
public:
    explicit Mixture(Budget &budget)
        : m_budget(&budget)
    {
    }
    /// A mixture is far quicker when it is told a narrow range that holds every value.
    Mixture(Budget &budget, qint64 least, qint64 most);

    void add(int value, double chance);
    /// Adds each value of \a die, moved by \a shift.
    void add(const Die &die, double weight, qint64 shift = 0);
    /// How many values it holds, unless it was told a narrow range.
    qint64 size() const { return std::ssize(m_faces); }
    /// The chances as they were added.
    Die faces() const;
    /// The chances, scaled to sum to 1.
    Die die() const;

private:
    Budget *m_budget;
    std::optional<Distribution> m_range;
    Die m_faces;
    std::unordered_map<int, size_t> m_places; ///< Each value's index in m_faces, once there are too many to search.
};

} // namespace fyrd::dicecode
