#pragma once

#include <QSize>
#include <QStyledItemDelegate>

namespace fyrd {

/// Gives each row of a QListView the height that its wrapped text needs. Qt's own delegate forgets the icon and the
/// spacing when it works out where the text wraps, and so cuts some rows short.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace fyrd
