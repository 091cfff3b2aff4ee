#pragma once

#include "Systems.h"
#include "model/reference/Notebook.h"

namespace fyrd {

/// The reference as the player has it: every game's articles under the rulings in force, with his own notes.
class RuleBook : public QObject {
    Q_OBJECT
public:
    RuleBook(const Systems &systems, const QString &notebookPath, QObject *parent = nullptr);

    const Systems &systems() const { return m_systems; }
    Notebook &notebook() { return m_notebook; }

    const Rulings &rulings() const { return m_rulings; }
    void setRulings(const Rulings &rulings);

    /// Null if there is none.
    const Article *article(const ArticleRef &ref) const { return m_systems.article(ref).value_or(nullptr); }
    /// Its title and first paragraph; or nothing.
    QString summary(const ArticleRef &ref) const;
    /// In one game or, if \a system is empty, in all.
    Result<QList<Hit>> search(const QString &text, const QString &system);

signals:
    void rulingsChanged();

private:
    const Systems &m_systems;
    Notebook m_notebook;
    Rulings m_rulings;
    std::optional<SearchIndex> m_index; ///< Built by the first search that needs it.
};

} // namespace fyrd
