#include "views/editor/ItemsPanel.h"

#include "views/common/DetailDelegate.h"

#include <QItemSelection>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace fyrd {

ItemsPanel::ItemsPanel(Document &document, QWidget *parent)
    : QListView(parent)
    , m_document(document)
    , m_model(document)
{
    setAccessibleName(tr("Items"));
    setModel(&m_model);
    setItemDelegate(new DetailDelegate(this));
    setIconSize({14, 14});
    setFrameShape(NoFrame);
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    connect(&document, &Document::selectionChanged, this, &ItemsPanel::showSelection);
    connect(&document, &Document::edited, this, [this] {
        m_following = false;
        showSelection();
    });
    // Until the edit is over, what happens to the rows says nothing about what the user wants selected.
    connect(&document, &Document::changed, this, [this] { m_following = !m_document.isPreviewing(); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ItemsPanel::applySelection);
}

bool ItemsPanel::event(QEvent *event)
{
    // These keys move about in the list, and must not trigger shortcuts.
    constexpr std::array ownKeys{Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::ShortcutOverride
        || std::ranges::count(ownKeys, static_cast<QKeyEvent *>(event)->key()) == 0)
        return QListView::event(event);
    event->accept();
    return true;
}

void ItemsPanel::showSelection()
{
    const QScopedValueRollback guard(m_following, true);
    const QSet<ItemId> selected(m_document.selection().begin(), m_document.selection().end());
    QItemSelection rows;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (selected.contains(m_model.rows()[row].id))
            rows.select(m_model.index(row), m_model.index(row));
    }
    if (rows.size() == selectedIndexes().size()
        && std::ranges::all_of(selectedIndexes(),
                               [&](const QModelIndex &index) { return selected.contains(m_model.at(index).id); }))
        return;
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void ItemsPanel::applySelection()
{
    if (m_following)
        return;
    QList<ItemId> ids;
    for (const QModelIndex &index : selectedIndexes())
        ids << m_model.at(index).id;
    m_document.select(ids);
}

} // namespace fyrd
