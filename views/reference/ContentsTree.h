#pragma once

#include "model/games/RuleBook.h"

#include <QTreeWidget>

namespace fyrd {

/// The player's bookmarks, notes and recent look-ups, then each game's sections. A row's ArticleRole is a path.
class ContentsTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit ContentsTree(RuleBook &book, QWidget *parent = nullptr);

private:
    void listGames();
    QTreeWidgetItem *addShelf(const QString &icon, const QString &title);
    void fill(QTreeWidgetItem *branch, const QList<ArticleRef> &articles);
    void refillShelves();

    RuleBook &m_book;
    QTreeWidgetItem *m_bookmarks;
    QTreeWidgetItem *m_notes;
    QTreeWidgetItem *m_recent;
};

} // namespace fyrd
