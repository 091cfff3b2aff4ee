#pragma once

#include "Lanes.h"

#include <span>

namespace fyrd {

/// Numbers that describe something to a Network. \a Name is an enum of what they stand for, which ends in Count.
/// Each is of the order of 1, and 0 where it doesn't apply.
template<typename Name>
class Features {
public:
    static constexpr int count = int(Name::Count);

    float operator[](Name name) const { return m_values[size_t(name)]; }
    void set(Name name, double value) { m_values[size_t(name)] = float(value); }
    void add(Name name, double value) { m_values[size_t(name)] += float(value); }
    /// Keeps the greater of the present value and \a value.
    void raise(Name name, double value) { m_values[size_t(name)] = greater(float(value), (*this)[name]); }
    std::span<const float> values() const { return m_values; }

private:
    std::array<float, count> m_values{};
};

/// The features of several things, each in its own lane.
template<typename Name>
class FeatureLanes {
public:
    Lanes &operator[](Name name) { return m_values[size_t(name)]; }
    const Lanes &operator[](Name name) const { return m_values[size_t(name)]; }
    std::span<const Lanes> values() const { return m_values; }

private:
    std::array<Lanes, size_t(Name::Count)> m_values;
};

} // namespace fyrd
