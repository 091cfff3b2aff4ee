#pragma once

#include "model/editing/Document.h"
#include "model/editing/Palette.h"

#include <QEvent>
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
    /// The panels take the first and the last place in \a page. \a edits act on the selected items.
    SidePanels(QSplitter &page, Document &document, BoardView &view, QWidget *aboveChecks,
               const QList<QAction *> &edits, const QString &clubFolder);

    PalettePanel &palette() const { return *m_palette; }
    void showGuide();

signals:
    void articleRequested(const QString &article);
    void warbandRequested(fyrd::Role role);

protected:
    /// While a label or a note is selected, letters typed on the board are its text, and not the tools' shortcuts.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void offerGuide();
    void showGuideOnBoard();
    /// A click that has only chosen a unit or a marker brings its properties in front of the guide.
    void followClick(QEvent::Type type);

    BoardView &m_view;

    QTabWidget *m_inspectors;
    PalettePanel *m_palette;
    GuidePanel *m_guide;
    std::optional<Scenario> m_whenPressed; ///< The scenario as the mouse went down on the board.
};

} // namespace fyrd
