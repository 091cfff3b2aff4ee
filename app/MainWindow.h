#pragma once

#include "app/FileCommands.h"
#include "model/systems/RuleBook.h"
#include "views/print/ExportDialog.h"

#include <QMainWindow>

class QDockWidget;
class QStackedWidget;
class QToolBar;

namespace fyrd {

class BoardPage;
class OddsPage;
class PlayPage;
class ReferencePanel;
class StoryPage;
class WarbandPage;

/// Holds the document and the pages, and connects each page's requests to the page that answers them.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Notes, autosaves and the club's pieces are kept in \a dataFolder. It opens with a shipped scenario.
    MainWindow(const Systems &systems, const QString &dataFolder);
    ~MainWindow() override;

    Document &document() { return m_document; }
    FileCommands &files() { return m_files; }
    QStringList playLog() const;
    void setPlayLog(const QStringList &entries);
    void saveSettings() const;

signals:
    void houseRulesRequested();
    void reloadRequested();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectPages();
    void connectStatusBar();
    void restoreSettings();
    void showTitle();

    // In WindowMenus.cpp.
    void addFileMenu(QToolBar &toolBar);
    void addEditMenu(QToolBar &toolBar);
    void addViewMenu(QToolBar &toolBar);
    void addRulesMenu(QToolBar &toolBar);
    void addHelpMenu();

    void showPage(QWidget *page);
    /// \a article is a path, or an id in the scenario's game.
    void showArticle(const QString &article);
    void searchRules();
    void showLookUpWindow();
    void showRuleInFocus();
    void showOddsOf(const QString &procedurePath);
    void exportOrPrint(ExportDialog::Subject subject);

    Document m_document;
    RuleBook m_book;
    FileCommands m_files;
    QStackedWidget *m_pages;
    BoardPage *m_board;
    WarbandPage *m_warbands;
    StoryPage *m_story;
    OddsPage *m_odds;
    PlayPage *m_play;
    ReferencePanel *m_reference;
    QDockWidget *m_dock;
    std::unique_ptr<ReferencePanel> m_lookUp;
};

} // namespace fyrd
