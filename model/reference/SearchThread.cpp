#include "SearchThread.h"

#include <QtConcurrentRun>

namespace fyrd {

SearchThread::SearchThread()
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

SearchThread::~SearchThread()
{
    m_thread.start([this] { m_index.reset(); });
    m_thread.waitForDone();
}

void SearchThread::build(const std::function<QList<SearchIndex::Entry>()> &entries, const QList<Slang> &glossary)
{
    m_thread.start([=, this] { m_index.emplace(entries(), glossary); });
}

QFuture<Result<QList<Hit>>> SearchThread::search(const QString &text, const QString &system, const QString &favoured)
{
    return QtConcurrent::run(&m_thread,
                             [=, this] { return m_index->search(text, system, SearchIndex::usualLimit, favoured); });
}

} // namespace fyrd
