#include "views/reference/ContentsTree.h"

#include "model/base/Roles.h"
#include "views/common/Icons.h"

namespace fyrd {

ContentsTree::ContentsTree(RuleBook &book, QWidget *parent)
    : QTreeWidget(parent)
    , m_book(book)
    , m_bookmarks(addShelf("bookmark", tr("Bookmarks")))
    , m_notes(addShelf("note", tr("With your notes")))
    , m_recent(addShelf("recent", tr("Recent")))
{
    setAccessibleName(tr("Contents"));
    setHeaderHidden(true);
    setIndentation(14);
    listGames();
    connect(&book, &RuleBook::gamesChanged, this, &ContentsTree::listGames);
    m_bookmarks->setExpanded(true);
    refillShelves();
    // Queued, since a click on one of the rows to be replaced may be what changed the notebook.
    connect(&book.notebook(), &Notebook::changed, this, &ContentsTree::refillShelves, Qt::QueuedConnection);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem *item) { item->setExpanded(!item->isExpanded()); });
    setExpandsOnDoubleClick(false);
}

void ContentsTree::listGames()
{
    const QSignalBlocker blocker(selectionModel());
    while (const QTreeWidgetItem *old = topLevelItem(indexOfTopLevelItem(m_recent) + 1))
        delete old;
    const QList<const GameSystem *> games = m_book.games();
    for (const GameSystem *game : games) {
        QTreeWidgetItem *root = addShelf("book", game->catalogue().name);
        for (const Section &section : game->sections()) {
            QList<ArticleRef> articles;
            for (const QString &id : section.articles)
                articles << ArticleRef{game->id(), id};
            fill(new QTreeWidgetItem(root, {section.title}), articles);
        }
        root->setExpanded(game == games.first());
    }
}

QTreeWidgetItem *ContentsTree::addShelf(const QString &icon, const QString &title)
{
    auto *item = new QTreeWidgetItem(this, {title});
    item->setIcon(0, themedIcon(icon));
    return item;
}

void ContentsTree::fill(QTreeWidgetItem *branch, const QList<ArticleRef> &articles)
{
    int row = 0;
    for (const ArticleRef &ref : articles) {
        if (const Article *article = m_book.article(ref)) {
            QTreeWidgetItem *item = row < branch->childCount() ? branch->child(row) : new QTreeWidgetItem(branch);
            item->setText(0, article->title);
            item->setData(0, ArticleRole, ref.path());
            ++row;
        }
    }
    const QSignalBlocker blocker(selectionModel());
    while (branch->childCount() > row)
        delete branch->child(row);
    branch->setHidden(row == 0);
}

void ContentsTree::refillShelves()
{
    fill(m_bookmarks, m_book.notebook().bookmarks());
    fill(m_notes, m_book.notebook().annotated());
    fill(m_recent, m_book.notebook().recent());
}

} // namespace fyrd
