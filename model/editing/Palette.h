#pragma once

#include "ClubPieces.h"
#include "model/game/GameSystem.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QMimeData>

namespace fyrd {

/// Puts something on the board at a spot, and returns the ids of what it put there.
using Stamp = std::function<QList<ItemId>(Scenario &, QPointF)>;

struct PaletteEntry {
    QString title;
    QString detail; ///< Shown at the right, such as a price.
    QString toolTip; ///< Plain text.
    QString article;
    QIcon icon;
    Stamp stamp; ///< Empty for a heading.
    std::optional<Role> role;
    std::optional<qsizetype> clubPiece; ///< An index into the club's pieces.
};

/// The game's terrain, then the club's own pieces.
QList<PaletteEntry> terrainPalette(const GameSystem &game, const QList<ClubPiece> &clubPieces);
/// A zone, the markers and the tokens.
QList<PaletteEntry> markerPalette(const GameSystem &game);
/// Lists each side's tray of units that aren't deployed, then the troops that it may field.
QList<PaletteEntry> troopPalette(const GameSystem &game, const Scenario &scenario);

/// A palette entry that is being dragged. Other programs can't read it.
class StampMimeData : public QMimeData {
    Q_OBJECT

public:
    static constexpr auto type = "application/x-fyrd-stamp";

    explicit StampMimeData(Stamp stamp)
        : stamp(std::move(stamp))
    {
        setData(type, {});
    }

    Stamp stamp;
};

class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setEntries(const QList<PaletteEntry> &entries);
    const PaletteEntry &entry(const QModelIndex &index) const { return m_entries[index.row()]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QStringList mimeTypes() const override { return {StampMimeData::type}; }
    QMimeData *mimeData(const QModelIndexList &indexes) const override;

private:
    QList<PaletteEntry> m_entries;
};

} // namespace fyrd
