#pragma once

#include "SearchIndex.h"

#include <QFuture>
#include <QThreadPool>

namespace fyrd {

/// A SearchIndex that works off its owner's thread. A database connection belongs to the thread that made it, so all
/// work on the index is queued for that one.
class SearchThread {
public:
    SearchThread();
    ~SearchThread();

    /// Replaces the index. The thread calls \a entries, which may take long.
    void build(const std::function<QList<SearchIndex::Entry>()> &entries, const QList<Slang> &glossary = {});
    /// As SearchIndex::search(), in the index that was last asked for. A search that is cancelled before its turn is
    /// passed over.
    QFuture<Result<QList<Hit>>> search(const QString &text, const QString &system = {}, const QString &favoured = {});

private:
    std::optional<SearchIndex> m_index;
    QThreadPool m_thread;
};

} // namespace fyrd
