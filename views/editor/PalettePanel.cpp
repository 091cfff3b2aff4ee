#include "PalettePanel.h"

#include "model/counting/Newcomers.h"
#include "model/editing/ClubPieces.h"
#include "model/table/Kinds.h"
#include "model/table/TermText.h"
#include "views/common/DetailDelegate.h"
#include "views/common/Dialogs.h"

#include <QDrag>
#include <QKeyEvent>
#include <QListView>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace fyrd {

namespace {

class PaletteList : public QListView {
protected:
    /// Drags without the usual picture of the row, which would hide the board's own preview.
    void startDrag(Qt::DropActions /*supported*/) override
    {
        if (QMimeData *dragged = model()->mimeData({currentIndex()})) {
            auto *drag = new QDrag(this);
            drag->setMimeData(dragged);
            drag->exec(Qt::CopyAction);
        }
    }

    void focusInEvent(QFocusEvent *event) override
    {
        m_isTypedInto = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
        QListView::focusInEvent(event);
    }

    void mousePressEvent(QMouseEvent *event) override
    {
        m_isTypedInto = false;
        QListView::mousePressEvent(event);
    }

    /// A letter finds an entry for whoever came here by the keyboard. After a click, it is still a tool's key.
    bool event(QEvent *event) override
    {
        const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        if (!m_isTypedInto || !key || key->text().isEmpty() || !key->text().front().isLetter()
            || (key->modifiers() & ~Qt::ShiftModifier))
            return QListView::event(event);
        event->accept();
        return true;
    }

private:
    bool m_isTypedInto = false;
};

/// Has a \a stamp put its unit at its side's edge, wherever it is pointed.
Stamp atOwnEdge(const GameSystem &game, const Stamp &stamp)
{
    return [&game, stamp](Scenario &scenario, QPointF spot) {
        const QList<ItemId> ids = stamp(scenario, spot);
        for (const ItemId &id : ids)
            placeAtOwnEdge(game, scenario, id);
        return ids;
    };
}

} // namespace

PalettePanel::PalettePanel(Document &document, QString clubFolder, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_clubFolder(std::move(clubFolder))
    , m_tabs(new QTabWidget)
    , m_terrainList(makeGrid(tr("Terrain"), m_terrain))
    , m_markerList(makeGrid(tr("Markers"), m_markers))
{
    m_terrainList->setContextMenuPolicy(Qt::CustomContextMenu);
    QListView *troops = makeList(tr("Troops"), m_troops);
    troops->setIconSize({24, 20});
    troops->setItemDelegate(new DetailDelegate(troops));

    auto *splitter = new QSplitter(Qt::Vertical);
    m_tabs->setDocumentMode(true);
    m_tabs->setUsesScrollButtons(false);
    addTab(m_terrainList, tr("Terrain"));
    addTab(m_markerList, tr("Markers"));
    splitter->addWidget(m_tabs);
    splitter->addWidget(troops);
    splitter->setSizes({5000, 5000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_terrainList, &QWidget::customContextMenuRequested, this, &PalettePanel::offerToForget);
    connect(&document, &Document::replaced, this, &PalettePanel::reloadTerrain);
    connect(&document, &Document::edited, this, &PalettePanel::refreshTroops);
    reloadTerrain();
    refreshTroops();
}

QListView *PalettePanel::makeList(const QString &name, PaletteModel &model)
{
    auto *list = new PaletteList;
    list->setAccessibleName(name);
    list->setModel(&model);
    list->setDragEnabled(true);
    list->setFrameShape(QFrame::NoFrame);
    list->installEventFilter(this);
    connect(list, &QListView::clicked, this, [this, &model](const QModelIndex &index) {
        if (const Stamp stamp = model.entry(index).stamp)
            emit picked(stamp);
    });
    return list;
}

QListView *PalettePanel::makeGrid(const QString &name, PaletteModel &model)
{
    QListView *grid = makeList(name, model);
    grid->setViewMode(QListView::IconMode);
    grid->setMovement(QListView::Static);
    grid->setResizeMode(QListView::Adjust);
    grid->setDragEnabled(true);
    grid->setIconSize({46, 32});
    grid->setWordWrap(true);
    return grid;
}

void PalettePanel::addTab(QWidget *list, const QString &title)
{
    m_tabs->addTab(list, title);
}

void PalettePanel::showTerrain()
{
    m_tabs->setCurrentWidget(m_terrainList);
}

bool PalettePanel::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    const QModelIndex index = static_cast<QListView *>(watched)->currentIndex();
    const PaletteEntry entry
        = index.isValid() ? static_cast<const PaletteModel *>(index.model())->entry(index) : PaletteEntry();
    if (entry.stamp)
        emit placeRequested(entry.role ? atOwnEdge(m_document.game(), entry.stamp) : entry.stamp);
    return true;
}

void PalettePanel::reloadTerrain()
{
    const Result<QList<ClubPiece>> pieces = ClubPieces(m_document.game(), m_clubFolder).load();
    if (!pieces)
        emit m_document.refused(pieces.error());
    fillGrid(*m_terrainList, m_terrain, terrainPalette(m_document.game(), pieces.value_or(QList<ClubPiece>())));
    fillGrid(*m_markerList, m_markers, markerPalette(m_document.game()));
}

void PalettePanel::fillGrid(QListView &grid, PaletteModel &model, const QList<PaletteEntry> &entries)
{

    // The names get a second line only if one of them needs it, so that more of the palette stays in sight.
    constexpr int margins = 6;
    const int width = 11 * fontMetrics().averageCharWidth() + 4;
    const bool wraps = std::ranges::any_of(entries, [&](const PaletteEntry &entry) {
        return fontMetrics().horizontalAdvance(entry.title) > width - margins;
    });
    grid.setGridSize({width, 38 + (wraps ? 2 : 1) * fontMetrics().height()});
    model.setEntries(entries);
}

void PalettePanel::refreshTroops()
{
    const Scenario &scenario = m_document.scenario();
    QStringList outline{scenario.system};
    for (const TroopDesign &design : scenario.customTroops)
        outline << design.id << design.name << design.tier << design.talents;
    for (const Force &force : scenario.forces) {
        outline << roleIds(force.role) << force.faction;
        for (const Unit &unit : force.units) {
            if (!unit.isDeployed())
                outline << unit.id << unit.name << unit.troop << QString::number(unit.models)
                        << (unit.arrives ? describeBriefly(*unit.arrives) : QString());
        }
    }
    if (std::exchange(m_troopOutline, outline) != outline)
        m_troops.setEntries(troopPalette(m_document.game(), scenario));
}

void PalettePanel::keepAsClubPiece(const Terrain &piece)
{
    reportFailure(this, tr("The piece could not be kept."),
                  ClubPieces(m_document.game(), m_clubFolder)
                      .add(piece, kindOf(m_document.game(), m_document.scenario(), piece)));
    reloadTerrain();
    showTerrain();
    m_terrainList->scrollToBottom();
}

TerrainKind PalettePanel::kindToDraw(Shape shape) const
{
    const QList<TerrainKind> &kinds = m_document.game().catalogue().terrain;
    const int chosen = m_terrainList->currentIndex().row();
    if (chosen >= 0 && chosen < kinds.size() && (kinds[chosen].shape == Shape::Course) == (shape == Shape::Course))
        return kinds[chosen];
    const auto usual = std::ranges::find(kinds, shape, &TerrainKind::shape);
    return usual == kinds.end() ? kinds.first() : *usual;
}

void PalettePanel::offerToForget(QPoint position)
{
    const QModelIndex index = m_terrainList->indexAt(position);
    if (!index.isValid() || !m_terrain.entry(index).clubPiece)
        return;
    const qsizetype piece = *m_terrain.entry(index).clubPiece;
    QMenu menu;
    menu.addAction(tr("Remove from the Palette"));
    if (menu.exec(m_terrainList->viewport()->mapToGlobal(position))) {
        reportFailure(this, tr("The piece could not be removed."),
                      ClubPieces(m_document.game(), m_clubFolder).remove(piece));
        reloadTerrain();
    }
}

} // namespace fyrd
