#include "PrefixIndex.h"

#include <algorithm>

namespace fyrd {

void PrefixIndex::add(int passage, const QStringList &words)
{
    for (const QString &word : words)
        m_passages[word].push_back(passage);
}

std::vector<int> PrefixIndex::find(const QString &prefix) const
{
    std::vector<int> found;
    for (auto word = m_passages.upper_bound(prefix); word != m_passages.end() && word->first.startsWith(prefix); ++word)
        found.insert(found.end(), word->second.begin(), word->second.end());
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace fyrd
