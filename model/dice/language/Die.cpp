#include "Die.h"

#include <algorithm>
#include <cmath>

namespace fyrd::dicecode {

Die negated(Die die)
{
    std::ranges::reverse(die);
    for (Face &face : die)
        face.value = -face.value;
    return die;
}

double meanOf(const Die &die)
{
    double mean = 0;
    for (const Face &face : die)
        mean += face.value * face.chance;
    return mean;
}

double deviationOf(const Die &die)
{
    const double mean = meanOf(die);
    double variance = 0;
    for (const Face &face : die)
        variance += (face.value - mean) * (face.value - mean) * face.chance;
    return std::sqrt(variance);
}

Mixture::Mixture(Budget &budget, qint64 least, qint64 most)
    : Mixture(budget)
{
    constexpr qint64 widestRange = 1 << 16;
    // A distribution counts one past its last value, so it is kept clear of the largest.
    if (most - least >= widestRange || std::max(-least, most) > std::numeric_limits<int>::max() / 2)
        return;
    budget.spend(most - least);
    m_range.emplace();
    m_range->add(int(least), 0);
    m_range->add(int(most), 0);
}

void Mixture::add(int value, double chance)
{
    constexpr size_t mostToSearch = 16;
    constexpr qint64 stepsToHash = 6;
    if (m_range)
        return m_range->add(value, chance);

    size_t place = 0;
    if (m_faces.size() <= mostToSearch) {
        place = std::ranges::find(m_faces, value, &Face::value) - m_faces.begin();
    } else {
        // A large table no longer fits the processor's cache.
        m_budget->spend(m_faces.size() < 20'000 ? stepsToHash : 6 * stepsToHash);
        for (size_t i = m_places.size(); i < m_faces.size(); ++i)
            m_places.emplace(m_faces[i].value, i);
        place = m_places.try_emplace(value, m_faces.size()).first->second;
        m_budget->spend(qint64(m_places.bucket_size(m_places.bucket(value))));
    }
    if (place == m_faces.size()) {
        m_budget->checkSize(qint64(place) + 1);
        m_faces.push_back({value});
    }
    m_faces[place].chance += chance;
}

void Mixture::add(const Die &die, double weight, qint64 shift)
{
    m_budget->spend(m_range ? std::ssize(die) / 2 + 1 : 2 * std::ssize(die));
    for (const Face &face : die)
        add(m_budget->whole(face.value + shift), face.chance * weight);
}

Die Mixture::faces() const
{
    Die faces = m_faces;
    m_budget->spend(10 + 8 * std::ssize(faces));
    std::erase_if(faces, [](const Face &face) { return face.chance <= 0; });
    std::ranges::sort(faces, {}, &Face::value);
    if (m_range)
        m_range->forEach([&](int value, double chance) { faces.push_back({value, chance}); });
    return faces;
}

Die Mixture::die() const
{
    Die die = faces();
    double total = 0;
    for (const Face &face : die)
        total += face.chance;
    for (Face &face : die)
        face.chance /= total;
    return die;
}

} // namespace fyrd::dicecode
