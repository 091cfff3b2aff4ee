#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace fyrd {

/// The most features that a situation or an option may have.
inline constexpr int mostFeatures = 128;

/// Numbers that describe something to a Network. \a Name is an enum of what they stand for, which ends in Count.
/// Each is of the order of 1, and 0 where it doesn't apply.
template<typename Name>
class Features {
public:
    static constexpr int count = int(Name::Count);
    static_assert(count <= mostFeatures);

    float operator[](Name name) const { return m_values[size_t(name)]; }
    void set(Name name, double value) { m_values[size_t(name)] = float(value); }
    void add(Name name, double value) { m_values[size_t(name)] += float(value); }
    /// Keeps the greater of the present value and \a value.
    void raise(Name name, double value) { set(name, value > (*this)[name] ? value : (*this)[name]); }
    /// Moves every feature away from its value in \a other, by \a share of the difference.
    void contrastWith(const Features &other, double share)
    {
        for (size_t i = 0; i < m_values.size(); ++i)
            m_values[i] += float(share) * (m_values[i] - other.m_values[i]);
    }
    std::span<const float> values() const { return m_values; }

private:
    std::array<float, count> m_values{};
};

} // namespace fyrd
