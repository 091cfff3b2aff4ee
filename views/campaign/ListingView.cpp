#include "ListingView.h"

#include "model/base/Roles.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QStyledItemDelegate>
#include <QVariant>

namespace fyrd {

class ListingModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Listing &listing() const { return m_listing; }

    void typesetListing(const Listing &listing)
    {
        beginResetModel();
        m_listing = listing;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_listing.rows.size()); }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_listing.columns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const QString &text = m_listing.rows[index.row()].cells[index.column()];
        switch (role) {
        case Qt::DisplayRole: return text;
        case Qt::ToolTipRole: return plainToolTip(text);
        case Qt::TextAlignmentRole: return alignmentOf(index.column());
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= m_listing.columns.size())
            return {};
        return role == Qt::DisplayRole         ? m_listing.columns[section].heading
               : role == Qt::TextAlignmentRole ? alignmentOf(section)
                                               : QVariant();
    }

private:
    QVariant alignmentOf(int column) const
    {
        return (Qt::AlignVCenter | (m_listing.columns[column].isFigure ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
    }

    Listing m_listing;
};

namespace {

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 10);
    }
};

} // namespace

ListingView::ListingView(const QString &name)
    : m_model(new ListingModel(this))
{
    setAccessibleName(name);
    setModel(m_model);
    setRootIsDecorated(false);
    setItemDelegate(new RoomyRows(this));
    setAlternatingRowColors(true);
    header()->setMinimumSectionSize(36);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ListingView::currentIdChanged);
}

void ListingView::typesetListing(const Listing &listing)
{
    const QString current = currentId();
    m_model->typesetListing(listing);
    if (std::ranges::none_of(listing.columns, &Listing::Column::isFigure)) {
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(QHeaderView::Stretch);
    } else if (listing.columns.last().isFigure) {
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    setCurrentId(current);
    if (listing.rows.isEmpty())
        emit currentIdChanged();
}

QString ListingView::currentId() const
{
    return m_model->listing().rows.value(currentIndex().row()).id;
}

void ListingView::setCurrentId(const QString &id)
{
    setCurrentIndex(m_model->index(std::max(0, int(idsOf(m_model->listing().rows).indexOf(id))), 0));
}

} // namespace fyrd
