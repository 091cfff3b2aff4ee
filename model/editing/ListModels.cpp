#include "ListModels.h"

#include "model/base/Tr.h"
#include "model/table/Kinds.h"
#include "model/table/Names.h"
#include "model/table/TermText.h"

namespace fyrd {

namespace {

QList<ItemRow> itemRows(const Document &document)
{
    const Scenario &scenario = document.scenario();
    const GameSystem &game = document.game();
    QHash<ItemId, Severity> worst;
    for (const Finding &finding : document.findings()) { // the worst come first
        for (const ItemId &id : finding.items)
            worst.insert(id, worst.value(id, finding.severity));
    }

    QList<ItemRow> rows;
    const auto add = [&](const auto &item, const QString &title, QStringList details, const QString &article) {
        details << (item.locked ? Tr::tr("locked") : QString());
        details.removeAll(QString());
        rows << ItemRow{item.id, title, details.join(", "), article,
                        worst.contains(item.id) ? std::optional(worst[item.id]) : std::nullopt};
    };
    for (const Terrain &piece : scenario.terrain) {
        const TerrainKind kind = kindOf(game, scenario, piece);
        add(piece, piece.label.isEmpty() ? kind.name : piece.label,
            {document.table().isObjective(piece) ? Tr::tr("objective") : QString(),
             scenario.attackerAction.remove == piece.id ? Tr::tr("removed") : QString()},
            kind.article);
    }
    for (const Table::Region &region : document.table().regions)
        add(region, region.title, {region.deploys ? nameOf(*region.deploys) : QString(), Tr::tr("zone")}, {});
    for (const Marker &marker : scenario.markers)
        add(marker, titleOf(game, marker), {marker.secret ? Tr::tr("secret") : QString()},
            kindOf(game, marker).article);
    for (const Force &force : scenario.forces) {
        for (const Unit &unit : force.units) {
            const Troop troop = troopOf(game, scenario, unit);
            add(unit, QStringLiteral("%1 × %2").arg(QString::number(unit.models), unit.nameOr(troop.name)),
                {nameOf(force.role), unit.arrives    ? describeBriefly(*unit.arrives)
                                     : unit.position ? QString()
                                                     : Tr::tr("in the tray")},
                troop.article);
        }
    }
    return rows;
}

} // namespace

QIcon iconOf(std::optional<Severity> severity)
{
    return QIcon(":/icons/" + (severity ? severityIds(*severity) : "ok") + ".svg");
}

QVariant FindingsModel::dataOf(const Finding &finding, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return finding.severity == Severity::Waived ? Tr::tr("Waived: %1").arg(finding.message) : finding.message;
    case Qt::DecorationRole: return m_icons[int(finding.severity)];
    case ArticleRole: return finding.article;
    default: return {};
    }
}

ItemsModel::ItemsModel(const Document &document, QObject *parent)
    : ValueListModel(parent)
{
    const auto refresh = [this, &document] { setRows(itemRows(document)); };
    connect(&document, &Document::boardEdited, this, refresh);
    refresh();
}

QVariant ItemsModel::dataOf(const ItemRow &row, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return row.title;
    case Qt::DecorationRole: return iconOf(row.worstFinding);
    case Qt::ToolTipRole: return plainToolTip(row.title);
    case DetailRole: return row.detail;
    case ArticleRole: return row.article;
    default: return {};
    }
}

QString articleOf(const Table &table, const ItemId &id)
{
    if (const Terrain *piece = findById(table.scenario.terrain, id))
        return kindOf(*table.game, table.scenario, *piece).article;
    if (const Marker *marker = findById(table.scenario.markers, id))
        return kindOf(*table.game, *marker).article;
    const Unit *unit = table.scenario.unit(id);
    return unit ? troopOf(*table.game, table.scenario, *unit).article : QString();
}

} // namespace fyrd
