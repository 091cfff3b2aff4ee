#pragma once

#include "model/editing/Document.h"
#include "model/editing/Palette.h"
#include "views/board/Tool.h"
#include "views/common/Actions.h"

#include <QSplitter>

class QActionGroup;
class QMenu;

class QToolBar;

namespace fyrd {

class EditorView;

class EditActions;
class SidePanels;
class StampTool;

/// The board with its tools, between the palette and the properties.
class BoardPage : public QSplitter {
    Q_OBJECT
public:
    BoardPage(Document &document, QString clubFolder, QWidget *parent = nullptr);

    // The window puts these actions in its menus.
    QList<QAction *> editActions() const;
    QList<QAction *> toolActions() const;
    /// The checkable actions are preferences, worth remembering by their object names.
    const QList<QAction *> &viewActions() const { return m_viewActions; }

    /// Adds a button that says \a words to the board's tool bar.
    void addCommand(QAction *action, const QString &words);
    /// A folded palette leaves a button, which emits paletteRequested().
    void setPaletteFolded(bool isFolded);
    /// Adds \a toggle to viewActions().
    void addPreference(QAction *toggle) { m_viewActions << toggle; }
    /// A place with a layout, for what other features have to say about the board.
    QWidget *aboveChecks() const { return m_aboveChecks; }
    /// Says how to use the active tool.
    QString hint() const;
    void showGuide();
    /// Drops any gesture that is under way.
    void resumeSelecting();

signals:
    void articleRequested(const QString &article);
    void oddsRequested(const fyrd::Request &request);
    void warbandRequested(fyrd::Role role);
    void hintChanged();
    void paletteRequested();
    void positionChanged(const QString &position);

private:
    void makeTools();
    void makeViewActions();
    QAction *addTool(Tool *tool, const ActionSpec &spec, const QString &word,
                     const std::function<void()> &prepare = {});
    void use(Tool *tool);
    void connectView();
    /// Makes the panels on first use. They wait until the board is on screen, so that it gets there sooner.
    SidePanels &panels();
    void applySnapping();
    void showContextMenu(QPoint pixel);

    Document &m_document;
    EditorView *m_view;
    QToolBar *m_toolBar;
    QWidget *m_aboveChecks;
    QString m_clubFolder;
    SidePanels *m_panels = nullptr;
    EditActions *m_edits;
    QActionGroup *m_tools;
    Tool *m_select;
    StampTool *m_stamp;
    QList<QAction *> m_viewActions;
    QAction *m_snapToGrid = nullptr;
    QAction *m_snapAngles = nullptr;
    QAction *m_unfold;
    QAction *m_viewMenu = nullptr;
};

} // namespace fyrd
