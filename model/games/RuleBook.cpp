#include "RuleBook.h"

namespace fyrd {

RuleBook::RuleBook(const Systems &systems, const QString &notebookPath, QObject *parent)
    : QObject(parent)
    , m_systems(systems)
    , m_notebook(notebookPath)
{
    connect(&m_notebook, &Notebook::notesChanged, this, [this] { m_isIndexCurrent = false; });
    m_indexThread.setMaxThreadCount(1);
    m_indexThread.setExpiryTimeout(-1);
}

RuleBook::~RuleBook()
{
    m_indexThread.start([this] { m_index.reset(); });
    m_indexThread.waitForDone();
}

QList<const GameSystem *> RuleBook::games() const
{
    QList<const GameSystem *> games = m_systems.all();
    if (m_carried) {
        games.removeIf([this](const GameSystem *game) { return game->id() == m_carried->id(); });
        games << m_carried;
    }
    return games;
}

const GameSystem *RuleBook::game(const QString &id) const
{
    return m_carried && m_carried->id() == id ? m_carried : m_systems.game(id).value_or(nullptr);
}

void RuleBook::setOpenGame(const GameSystem &game)
{
    const GameSystem *carried = Systems::isBuiltIn(game.id()) || m_systems.all().contains(&game) ? nullptr : &game;
    if (std::exchange(m_carried, carried) == carried)
        return;
    m_isIndexCurrent = false;
    emit gamesChanged();
}

const Article *RuleBook::article(const ArticleRef &ref) const
{
    const GameSystem *found = game(ref.system);
    return found ? found->article(ref.id) : nullptr;
}

void RuleBook::setRulings(const Rulings &rulings)
{
    if (std::exchange(m_rulings, rulings) == rulings)
        return;
    m_isIndexCurrent = false;
    emit rulingsChanged();
}

QString RuleBook::summary(const ArticleRef &ref) const
{
    const Article *found = article(ref);
    return found ? found->title + u'\n' + game(ref.system)->summary(ref.id, m_rulings) : QString();
}

void RuleBook::prepareSearch()
{
    if (std::exchange(m_isIndexCurrent, true))
        return;
    QList<SearchIndex::Entry> entries = Systems::searchEntries(games(), m_rulings);
    const QList<ArticleRef> annotated = m_notebook.annotated();
    for (SearchIndex::Entry &entry : entries) {
        if (annotated.contains(entry.article))
            entry.note = m_notebook.note(entry.article);
    }
    m_indexThread.start([this, entries, glossary = m_systems.glossary()] { m_index.emplace(entries, glossary); });
}

Result<QList<Hit>> RuleBook::search(const QString &text, const QString &system, const QString &favoured)
{
    prepareSearch();
    const auto hits = std::make_shared<std::promise<Result<QList<Hit>>>>();
    std::future<Result<QList<Hit>>> found = hits->get_future();
    m_indexThread.start(
        [&, hits] { hits->set_value(m_index->search(text, system, SearchIndex::usualLimit, favoured)); });
    return found.get();
}

} // namespace fyrd
