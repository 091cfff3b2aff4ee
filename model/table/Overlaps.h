#pragma once

#include <QList>

#include <algorithm>
#include <numeric>

namespace fyrd {

/// Calls report(first, second) for each pair of \a items whose `ground` overlaps, unless allowed(first, second).
/// A heap of thousands would make millions of pairs, so after the first hundred a pair counts only if it brings in a
/// new item.
template<typename Item, typename Allowed, typename Report>
void forEachOverlap(const QList<Item> &items, Allowed allowed, Report report)
{
    constexpr int reportedInFull = 100;
    QList<qsizetype> westToEast(items.size());
    std::iota(westToEast.begin(), westToEast.end(), 0);
    std::ranges::stable_sort(westToEast, {}, [&](qsizetype i) { return items[i].ground.bounds().left(); });

    QList<bool> involved(items.size());
    int reported = 0;
    for (auto a = westToEast.cbegin(); a != westToEast.cend(); ++a) {
        const double east = items[*a].ground.bounds().right();
        for (auto b = a + 1; b != westToEast.cend() && items[*b].ground.bounds().left() < east; ++b) {
            const auto [first, second] = std::minmax(*a, *b);
            if (reported >= reportedInFull && involved[first] && involved[second])
                continue;
            if (allowed(items[first], items[second]) || !items[first].ground.overlaps(items[second].ground))
                continue;
            involved[first] = involved[second] = true;
            ++reported;
            report(items[first], items[second]);
        }
    }
}

} // namespace fyrd
