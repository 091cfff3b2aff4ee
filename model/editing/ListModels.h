#pragma once

#include "Document.h"
#include "model/base/Roles.h"
#include "model/base/ValueListModel.h"

#include <QIcon>

namespace fyrd {

/// Returns a tick if there is no severity.
QIcon iconOf(std::optional<Severity> severity);

class FindingsModel : public ValueListModel<Finding> {
public:
    using ValueListModel::ValueListModel;

protected:
    QVariant dataOf(const Finding &finding, int role) const override;

private:
    std::array<QIcon, 3> m_icons{iconOf(Severity::Error), iconOf(Severity::Warning), iconOf(Severity::Waived)};
};

struct ItemRow {
    ItemId id;
    QString title;
    QString detail;
    QString article;
    std::optional<Severity> worstFinding;

    bool operator==(const ItemRow &) const = default;
};

/// Every piece, marker and unit of a document.
class ItemsModel : public ValueListModel<ItemRow> {
public:
    explicit ItemsModel(const Document &document, QObject *parent = nullptr);

protected:
    QVariant dataOf(const ItemRow &row, int role) const override;
};

/// The article about an item: its terrain kind's, marker kind's or troop's.
QString articleOf(const Table &table, const ItemId &id);

} // namespace fyrd
