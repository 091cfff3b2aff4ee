#include "RuleBook.h"

namespace fyrd {

RuleBook::RuleBook(const Systems &systems, const QString &notebookPath, QObject *parent)
    : QObject(parent)
    , m_systems(systems)
    , m_notebook(notebookPath)
{
    connect(&m_notebook, &Notebook::notesChanged, this, [this] { m_isIndexCurrent = false; });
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
    QHash<QString, QString> notes;
    for (const ArticleRef &ref : m_notebook.annotated())
        notes[ref.path()] = m_notebook.note(ref);
    // Reading a game's files writes to a log, which only this thread may do.
    for (const GameSystem *game : games()) {
        game->articles();
        game->questions();
    }
    const auto annotatedEntries = [notes, searched = games(), rulings = m_rulings] {
        QList<SearchIndex::Entry> entries = Systems::searchEntries(searched, rulings);
        for (SearchIndex::Entry &entry : entries)
            entry.note = notes.value(entry.article.path());
        return entries;
    };
    m_index.build(annotatedEntries, m_systems.glossary());
}

QFuture<Result<QList<Hit>>> RuleBook::search(const QString &text, const QString &system, const QString &favoured)
{
    prepareSearch();
    return m_index.search(text, system, favoured);
}

} // namespace fyrd
