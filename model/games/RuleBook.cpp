#include "RuleBook.h"

namespace fyrd {

RuleBook::RuleBook(const Systems &systems, const QString &notebookPath, QObject *parent)
    : QObject(parent)
    , m_systems(systems)
    , m_notebook(notebookPath)
{
    connect(&m_notebook, &Notebook::notesChanged, this, [this] { m_index.reset(); });
}

void RuleBook::setRulings(const Rulings &rulings)
{
    if (std::exchange(m_rulings, rulings) == rulings)
        return;
    m_index.reset();
    emit rulingsChanged();
}

QString RuleBook::summary(const ArticleRef &ref) const
{
    const Article *found = article(ref);
    return found ? found->title + u'\n' + (*m_systems.game(ref.system))->summary(ref.id, m_rulings) : QString();
}

Result<QList<Hit>> RuleBook::search(const QString &text, const QString &system)
{
    if (!m_index) {
        QList<SearchIndex::Entry> entries = m_systems.searchEntries(m_rulings);
        const QList<ArticleRef> annotated = m_notebook.annotated();
        for (SearchIndex::Entry &entry : entries) {
            if (annotated.contains(entry.article))
                entry.note = m_notebook.note(entry.article);
        }
        m_index.emplace(entries);
    }
    return m_index->search(text, system);
}

} // namespace fyrd
