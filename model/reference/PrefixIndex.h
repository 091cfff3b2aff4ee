#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace fyrd {

/// Finds passages by the beginnings of their words. FTS5 can too, but takes several times as long.
class PrefixIndex {
public:
    void add(int passage, const QStringList &words);
    /// The passages, in order, that have a word which begins with \a prefix and is longer.
    std::vector<int> find(const QString &prefix) const;

private:
    std::map<QString, std::vector<int>> m_passages; ///< By word.
};

} // namespace fyrd
