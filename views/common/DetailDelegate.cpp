#include "views/common/DetailDelegate.h"

#include "model/base/Roles.h"
#include "model/output/drawing/Canvas.h"

#include <QStyle>
#include <QStyleOptionViewItem>
#include <QWidget>

namespace fyrd {

void DetailDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    constexpr int margin = 5;
    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    const PainterSaver saver(*painter);
    const QRect inner = row.rect.adjusted(margin, 0, -margin, 0);

    if (index.flags() == Qt::NoItemFlags) {
        row.font.setBold(true);
        painter->fillRect(row.rect, row.palette.brush(QPalette::Active, QPalette::Window));
        painter->setFont(row.font);
        painter->setPen(row.palette.color(QPalette::Active, QPalette::WindowText));
        painter->drawText(inner, Qt::AlignVCenter,
                          QFontMetrics(row.font).elidedText(row.text, Qt::ElideMiddle, inner.width()));
        return;
    }

    QStyle *style = row.widget->style();
    const QString figure = index.data(FigureRole).toString();
    const int figureRoom = figure.isEmpty() ? 0 : row.fontMetrics.horizontalAdvance(figure) + margin;
    const int textRoom = style->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).width()
                         - (figure.isEmpty() ? 3 : 2) * margin - figureRoom;
    // Beside a figure, the detail gives way to the name altogether.
    const int spare = textRoom - row.fontMetrics.horizontalAdvance(row.text);
    const int detailRoom = figure.isEmpty()                                 ? std::max(spare, textRoom / 4)
                           : spare < 5 * row.fontMetrics.averageCharWidth() ? 0
                                                                            : spare - margin;
    const QString detail = row.fontMetrics.elidedText(index.data(DetailRole).toString(),
                                                      figure.isEmpty() ? Qt::ElideMiddle : Qt::ElideRight, detailRoom);
    row.text = row.fontMetrics.elidedText(row.text.simplified(), Qt::ElideMiddle,
                                          textRoom - row.fontMetrics.horizontalAdvance(detail) + 1);
    style->drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);

    painter->setPen(row.palette.color(row.state & QStyle::State_Selected ? QPalette::HighlightedText : QPalette::Text));
    painter->drawText(inner, Qt::AlignRight | Qt::AlignVCenter, figure);
    painter->setOpacity(0.7);
    painter->drawText(inner.adjusted(0, 0, -figureRoom, 0), Qt::AlignRight | Qt::AlignVCenter, detail);
}

QSize DetailDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {0, std::max(option.fontMetrics.height() + 7, option.decorationSize.height() + 2)};
}

} // namespace fyrd
