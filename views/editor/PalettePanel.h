#pragma once

#include "model/editing/Document.h"
#include "model/editing/Palette.h"

#include <QWidget>

class QListView;
class QTabWidget;

namespace fyrd {

/// Terrain, markers and troops, to be dragged or clicked onto the board.
class PalettePanel : public QWidget {
    Q_OBJECT
public:
    /// The club's own pieces are kept in \a clubFolder.
    PalettePanel(Document &document, QString clubFolder, QWidget *parent = nullptr);

    /// Adds a list beside those of the terrain and the markers.
    void addTab(QWidget *list, const QString &title);
    void showTerrain();
    void keepAsClubPiece(const Terrain &piece);
    /// The kind that is chosen in the palette, if it can be drawn as \a shape, or else the first that usually is.
    TerrainKind kindToDraw(Shape shape) const;

signals:
    void picked(const fyrd::Stamp &stamp);
    /// Emitted when an entry is chosen by the keyboard, which has no pointer to carry it.
    void placeRequested(const fyrd::Stamp &stamp);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QListView *makeList(const QString &name, PaletteModel &model);
    QListView *makeGrid(const QString &name, PaletteModel &model);
    void fillGrid(QListView &grid, PaletteModel &model, const QList<PaletteEntry> &entries);
    void reloadTerrain();
    void refreshTroops();
    void offerToForget(QPoint position);

    Document &m_document;
    QString m_clubFolder;
    PaletteModel m_terrain;
    PaletteModel m_markers;
    PaletteModel m_troops;
    QTabWidget *m_tabs;
    QListView *m_terrainList;
    QListView *m_markerList;
    QStringList m_troopOutline;
};

} // namespace fyrd
