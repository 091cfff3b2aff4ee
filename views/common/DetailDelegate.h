#pragma once

#include <QSize>
#include <QStyledItemDelegate>

namespace fyrd {

/// Draws a row's DetailRole and FigureRole at its right, and a row without flags as a heading.
class DetailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace fyrd
