#include "FindingsList.h"

#include "WrappingDelegate.h"

#include <QPainter>

namespace fyrd {

FindingsList::FindingsList(QString allClear, QWidget *parent)
    : QListView(parent)
    , m_allClear(std::move(allClear))
{
    setModel(&m_model);
    setItemDelegate(new WrappingDelegate(this));
    setWordWrap(true);
    setSpacing(2);
    setIconSize({16, 16});
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setBatchSize(20);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FindingsList::setFindings(const QList<Finding> &findings)
{
    if (findings == m_model.rows())
        return;
    const std::optional<Finding> before = currentFinding();
    m_model.setRows(findings);
    if (const std::optional<Finding> now = currentFinding();
        before && now && (now->rule != before->rule || now->items != before->items))
        selectionModel()->clear();
    scheduleDelayedItemsLayout(); // a changed message may wrap differently
}

std::optional<Finding> FindingsList::currentFinding() const
{
    return currentIndex().isValid() ? std::optional(m_model.at(currentIndex())) : std::nullopt;
}

void FindingsList::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    iconOf(std::nullopt).paint(&painter, {6, 6, 16, 16});
    painter.drawText(viewport()->rect().adjusted(28, 6, -4, 0), Qt::TextWordWrap, m_allClear);
}

} // namespace fyrd
