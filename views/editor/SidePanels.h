#pragma once

#include "model/editing/Document.h"
#include "model/editing/Palette.h"

#include <QObject>

class QSplitter;
class QTabWidget;
class QAction;

namespace fyrd {

class BoardView;
class GuidePanel;
class PalettePanel;

/// The palette and the items on the board's left, and the properties, the guide and the checks on its right.
class SidePanels : public QObject {
    Q_OBJECT
public:
    /// They take the first and the last place in \a page. \a edits act on the selected items.
    SidePanels(QSplitter &page, BoardView &view, const QList<QAction *> &edits, const QString &clubFolder);

    PalettePanel &palette() const { return *m_palette; }
    void showGuide();

signals:
    void articleRequested(const QString &article);
    void warbandRequested(fyrd::Role role);

private:
    void offerGuide();
    void showGuideOnBoard();

    BoardView &m_view;
    QTabWidget *m_lists;
    QTabWidget *m_inspectors;
    PalettePanel *m_palette;
    GuidePanel *m_guide;
};

} // namespace fyrd
