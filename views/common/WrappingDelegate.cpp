#include "WrappingDelegate.h"

#include "model/base/Abridged.h"

#include <QListView>

namespace fyrd {

QSize WrappingDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto *list = static_cast<const QListView *>(option.widget);
    const int margins = 7 + 2 * list->spacing();
    const int icon = index.data(Qt::DecorationRole).isValid() ? option.decorationSize.width() + margins : 0;
    const int room = list->viewport()->width() - icon - margins;
    const QString text = abridged(index.data().toString(), 600);
    return {room, option.fontMetrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, text).height() + 4};
}

} // namespace fyrd
