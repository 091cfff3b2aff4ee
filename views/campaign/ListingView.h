#pragma once

#include "model/campaign/Listings.h"

#include <QTreeView>

namespace fyrd {

class ListingModel;

/// A listing as a table, which keeps its current row through changes.
class ListingView : public QTreeView {
    Q_OBJECT

public:
    explicit ListingView(const QString &name);

    void typesetListing(const Listing &listing);
    /// Empty if there are no rows.
    QString currentId() const;
    void setCurrentId(const QString &id);

signals:
    void currentIdChanged();

private:
    ListingModel *m_model;
};

} // namespace fyrd
