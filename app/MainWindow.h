#pragma once

#include "FileCommands.h"
#include "Pages.h"
#include "model/campaign/Campaign.h"
#include "model/games/RuleBook.h"
#include "model/scenario/ScenarioFile.h"
#include "views/houserules/Importing.h"
#include "views/odds/OddsPage.h"
#include "views/print/ExportDialog.h"

#include <QMainWindow>
#include <QUndoGroup>

class QDockWidget;
class QStackedWidget;

namespace fyrd {

class BattlePage;
class BoardPage;
class CampaignPage;
class Header;
class Help;
class ReferencePanel;

/// Holds the document and the pages, and connects each page's requests to the page that answers them.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Starts with a shipped scenario. Notes, autosaves and the club's pieces are kept in \a dataFolder.
    MainWindow(const Systems &systems, const QString &dataFolder);
    ~MainWindow() override;

    Document &document() { return m_document; }
    FileCommands &files() { return m_files; }
    BattlePage &battlePage();
    CampaignPage &campaignPage();
    void showBattleInProgress();
    /// Asks the user, if closing the window would lose steps of a battle that could not be saved.
    bool mayCloseBattle();
    /// Opens a scenario or a campaign.
    void open(const QString &path);
    /// Offers the main jobs, over the board.
    void welcome();

    /// What is only in the window's memory, in a form that outlives the window and its games.
    struct Work {
        History scenario;
        QString path;
        QList<ItemId> selection;
        QList<RequestText> odds;
        Page page = Page::Board;
    };

    Work work() const;
    /// The window's games must accept the present scenario.
    void takeUp(const Work &work);
    /// Fields any warband that was imported, in the open scenario if that is of its game, and else in a new one.
    void showImport(const Imported &what);
    /// Opens an empty board of \a game, unless the open scenario is of that game or the user wants to keep it.
    void showBoardOf(const GameSystem &game);
    void saveSettings() const;

signals:

    void houseRulesRequested();
    void reloadRequested();
    void houseRulesEdited();
    /// Asks for a reload, after which the new window is to be given to showImport().
    void imported(const fyrd::Imported &what);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void connectPages();
    void addMeter();
    void connectStatusBar();
    void restoreSettings();
    void showTitle();
    void importFrom(const QStringList &paths);
    /// In a narrow window, the palette gives its room to the rules.
    void makeRoomForRules();

    // In WindowMenus.cpp.
    void addMenus();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu &menu);
    void addRulesMenu();
    void addHelpMenu();

    /// Makes a page when it is first wanted, so that the window opens quickly.
    QWidget *page(Page which);
    QWidget *makePage(Page which);
    OddsPage &oddsPage();
    RuleBook &book();
    ReferencePanel &reference();
    void showPage(Page which);
    Page currentPage() const;
    void showOdds(const Request &request);
    void field(Role role, const Warband &warband);
    void notify(const QString &message);
    /// \a article is a path, or an id in the scenario's game.
    void showArticle(const QString &article);
    void searchRules();
    void showLookUpWindow();
    void showRuleInFocus();
    void showOddsOf(const QString &procedurePath);
    void exportOrPrint(ExportDialog::Subject subject);
    /// Points Undo and Redo at whatever the page edits.
    void activateUndoStack(Page which);
    void printPage();

    Document m_document;
    std::optional<RuleBook> m_book;
    FileCommands m_files;
    QString m_dataFolder;
    QUndoGroup m_undoGroup;
    QStackedWidget *m_pages;
    Header *m_header;
    Help *m_help;
    QMap<Page, QWidget *> m_made;
    BoardPage *m_board;
    ReferencePanel *m_reference = nullptr;
    QDockWidget *m_dock;
    std::unique_ptr<ReferencePanel> m_lookUp;
};

} // namespace fyrd
