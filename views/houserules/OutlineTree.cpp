#include "OutlineTree.h"

#include "model/base/Abridged.h"
#include "views/common/Icons.h"

#include <QModelIndex>

namespace fyrd {

using Place = DraftOutline::Place;

OutlineTree::OutlineTree()
{
    setAccessibleName(tr("Contents"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        const QModelIndex row = currentIndex();
        emit chosen(row.parent().isValid() ? Place{row.parent().row(), row.row()} : Place{row.row()});
    });
}

void OutlineTree::showOutline(const DraftOutline &outline, Place current)
{
    const QList<QStringList> sections = outline.names();
    QList<Place> faulty;
    for (const GameDraft::Fault &fault : outline.faults)
        faulty << outline.placeOf(fault).value_or(Place{-1});

    const QSignalBlocker blocker(this);
    clear();
    QFont bold = font();
    bold.setBold(true);
    for (int list = 0; list < sections.size(); ++list) {
        auto *heading = new QTreeWidgetItem(this, {sections[list].first()});
        heading->setFont(0, bold);
        heading->setExpanded(true);
        for (int entry = -1; entry < sections[list].size() - 1; ++entry) {
            auto *item = entry < 0
                             ? heading
                             : new QTreeWidgetItem(heading, {abridged(sections[list][entry + 1].simplified(), 60)});
            if (faulty.contains(Place{list, entry}))
                item->setIcon(0, themedIcon("error"));
            if (current == Place{list, entry})
                setCurrentItem(item);
        }
    }
}

} // namespace fyrd
