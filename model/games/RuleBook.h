#pragma once

#include "Systems.h"
#include "model/reference/Notebook.h"
#include "model/reference/SearchThread.h"

namespace fyrd {

/// The reference as the player has it: every game's articles under the rulings in force, with his own notes.
class RuleBook : public QObject {
    Q_OBJECT
public:
    RuleBook(const Systems &systems, const QString &notebookPath, QObject *parent = nullptr);

    /// The installed games, with the open scenario's own in place of any that has its id.
    QList<const GameSystem *> games() const;
    /// Null if there is no such game.
    const GameSystem *game(const QString &id) const;
    /// \a game is the open scenario's, which it may have brought with it.
    void setOpenGame(const GameSystem &game);
    Notebook &notebook() { return m_notebook; }

    const Rulings &rulings() const { return m_rulings; }
    void setRulings(const Rulings &rulings);

    /// Null if there is no such article.
    const Article *article(const ArticleRef &ref) const;
    /// The article's title and first paragraph. Empty if there is no such article.
    QString summary(const ArticleRef &ref) const;
    /// Begins to build the index, so that the first search needn't wait for it.
    void prepareSearch();
    /// Searches one game, or all if \a system is empty. The \a favoured game wins when hits are about as good.
    /// A search that is cancelled before its turn is passed over.
    QFuture<Result<QList<Hit>>> search(const QString &text, const QString &system, const QString &favoured = {});

signals:
    void rulingsChanged();
    void gamesChanged();

private:
    const Systems &m_systems;
    const GameSystem *m_carried = nullptr; ///< Null unless the open game is one that is not installed.
    Notebook m_notebook;
    Rulings m_rulings;
    bool m_isIndexCurrent = false;
    SearchThread m_index;
};

} // namespace fyrd
