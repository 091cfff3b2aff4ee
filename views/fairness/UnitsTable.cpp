#include "UnitsTable.h"

#include "model/base/Roles.h"
#include "model/output/drawing/Colours.h"
#include "model/playtest/PlaytestText.h"

#include <QHeaderView>

namespace fyrd {

UnitsTable::UnitsTable(QWidget *parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Units"));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    setHeaderLabels(UnitReport::headings());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const QStringList meanings{{},
                               tr("Models at the start"),
                               tr("The share of the battles that it survives"),
                               tr("Models that it loses in an average battle"),
                               tr("Enemy models that it destroys in an average battle"),
                               tr("The share of the battles in which it neither shoots nor is in a melee")};
    for (int column = 1; column < columnCount(); ++column)
        headerItem()->setToolTip(column, meanings[column]);
}

void UnitsTable::showResults(const Playtest &test, const std::optional<Playtest> &pinned)
{
    QHash<ItemId, QStringList> before;
    for (const UnitReport &report : pinned ? unitReportsOf(*pinned) : QList<UnitReport>())
        before[report.entrant.id] = report.cells();

    // The rows are kept, so that the list stays where it was scrolled to while the figures firm up.
    const QList<UnitReport> reports = unitReportsOf(test);
    while (topLevelItemCount() > reports.size())
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < reports.size(); ++row) {
        QTreeWidgetItem *item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const BattleUnit &unit = reports[row].entrant;
        item->setText(0, unit.title);
        item->setToolTip(0, plainToolTip(tr("%1: %2").arg(nameOf(unit.side), unit.title)));
        item->setData(0, Qt::DecorationRole, colourOf(unit.side));
        const QStringList cells = reports[row].cells();
        const QStringList was = before.value(unit.id, cells);
        for (int column = 1; column < cells.size(); ++column) {
            item->setText(column, was[column] == cells[column] ? cells[column]
                                                               : QString("%1 (%2)").arg(cells[column], was[column]));
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
}

} // namespace fyrd
