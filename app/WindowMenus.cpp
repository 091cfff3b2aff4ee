#include "CommandFinder.h"
#include "Header.h"
#include "Help.h"
#include "MainWindow.h"
#include "RecentFiles.h"
#include "Theme.h"
#include "model/base/Language.h"
#include "model/games/CarriedGame.h"
#include "views/battle/BattlePage.h"
#include "views/campaign/CampaignPage.h"
#include "views/common/Actions.h"
#include "views/common/Icons.h"
#include "views/editor/BoardPage.h"
#include "views/fairness/PricesDialog.h"
#include "views/houserules/CupboardDialog.h"
#include "views/houserules/Editing.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>

namespace fyrd {

namespace {

/// While a menu is open, a plain key is the menu's, and not the shortcut of one of the board's tools.
class MenuKeyGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent *>(event)->modifiers() != Qt::NoModifier
            || (!qobject_cast<QMenu *>(watched) && !qobject_cast<QMenuBar *>(watched)))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

void MainWindow::addMenus()
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRulesMenu();
    addHelpMenu();
    QApplication::instance()->installEventFilter(new MenuKeyGuard(this));
}

void MainWindow::addFileMenu()
{
    QAction *create = makeAction(this, {"new", tr("&New…"), QKeySequence::New}, [this] { m_files.create(); });
    QAction *generate
        = makeAction(this, {"generate", tr("&Generate a Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_G}, [this] {
              m_files.regenerate();
              showPage(Page::Board);
          });
    QAction *gallery = makeAction(this, {"gallery", tr("Scenario Ga&llery…")}, [this] { m_files.chooseFromGallery(); });
    QAction *open = makeAction(this, {"open", tr("&Open…"), QKeySequence::Open}, [this] { m_files.chooseAndOpen(); });
    QAction *save = makeAction(this, {"save", tr("&Save"), QKeySequence::Save}, [this] { m_files.save(); });
    QAction *print = makeAction(this, {"print", tr("Export or &Print…"), QKeySequence::Print}, [this] { printPage(); });
    connect(&m_document, &Document::replaced, generate,
            [this, generate] { generate->setEnabled(m_document.game().generator()); });
    m_board->addCommand(generate, tr("Generate"));
    m_header->addCommand(save, tr("Save"));
    m_header->addCommand(print, tr("Print"));

    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addActions({create, generate, gallery, open});
    QMenu *recent = menu->addMenu(themedIcon("recent"), tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                              [this, path] { m_files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addAction(
        makeAction(this, {"import", tr("&Import…"), Qt::CTRL | Qt::Key_I, false}, [this] { importFrom({}); }));
    menu->addSeparator();
    menu->addActions({save,
                      makeAction(this, {"save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, false},
                                 [this] { m_files.saveAs(); }),
                      print});
    menu->addSeparator();
    menu->addAction(makeAction(this, {"cupboard", tr("The Club's Cup&board…"), {}, false}, [this] {
        if (editCupboard(this, m_document))
            emit reloadRequested();
    }));
    menu->addSeparator();
    menu->addAction(tr("New &Campaign…"), this, [this] {
        showPage(Page::Campaign);
        campaignPage().create();
    });
    menu->addAction(tr("Open a Ca&mpaign…"), this, [this] {
        showPage(Page::Campaign);
        campaignPage().chooseAndOpen();
    });
    menu->addSeparator();
    menu->addAction(makeAction(this, {"quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, false}, [this] { close(); }));
}

void MainWindow::addEditMenu()
{
    QAction *undo = m_undoGroup.createUndoAction(this, tr("&Undo"));
    QAction *redo = m_undoGroup.createRedoAction(this, tr("&Redo"));
    undo->setIcon(themedIcon("undo"));
    redo->setIcon(themedIcon("redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setObjectName("undo");
    m_header->addCommand(undo, tr("Undo"));

    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions(m_board->editActions());
    QMenu *tools = menuBar()->addMenu(tr("&Tools"));
    tools->addActions(m_board->toolActions());
    tools->addSeparator();
    tools->addAction(
        makeAction(this, {"set-up-guide", tr("Set-up &Guide"), {}, false}, [this] { m_board->showGuide(); }));
    connect(tools, &QMenu::triggered, this, [this] { showPage(Page::Board); });
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    menu->addActions(m_header->pageActions());
    menu->addAction(makeAction(this, {"screen", tr("Screen for the Roo&m")}, [this] { battlePage().showRoom(); }));
    menu->addSeparator();
    menu->addActions(m_board->viewActions());
    menu->addSeparator();

    QMenu *colours = menu->addMenu(tr("&Colours"));
    auto *themes = new QActionGroup(this);
    for (const auto &[theme, name] :
         {std::pair(Theme::System, tr("As the &Desktop")), {Theme::Light, tr("&Light")}, {Theme::Dark, tr("Da&rk")}}) {
        QAction *action = themes->addAction(colours->addAction(name, this, [chosen = theme] { applyTheme(chosen); }));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    }
    addLanguageMenu(*menu->addMenu(tr("&Language")));
}

void MainWindow::addLanguageMenu(QMenu &menu)
{
    auto *languages = new QActionGroup(this);
    for (const QString &code : QStringList{QString()} + Language::available()) {

        const QString name = code.isEmpty() ? tr("As the &Desktop") : Language::nameOf(code);
        QAction *action = makeAction(this, {"language-" + code, name, {}, false}, [this, code] {
            chooseLanguage(code);
            emit reloadRequested();
        });
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        menu.addAction(languages->addAction(action));
    }
}

void MainWindow::addRulesMenu()
{
    QAction *search
        = makeAction(this, {"search", tr("&Search the Rules"), Qt::CTRL | Qt::Key_K}, [this] { searchRules(); });
    search->setShortcuts({search->shortcut(), QKeySequence::Find});
    QAction *lookUp = makeAction(this, {"lookup", tr("&Look-up Window"), Qt::CTRL | Qt::SHIFT | Qt::Key_K},
                                 [this] { showLookUpWindow(); });
    m_header->addSeparator();
    m_header->addCommand(search, tr("Rules"));
    m_dock->toggleViewAction()->setText(tr("Rules &Panel"));

    QMenu *menu = menuBar()->addMenu(tr("&Rules"));
    menu->addActions({search,
                      makeAction(this, {"book", tr("&Rule for the Selection"), Qt::SHIFT | Qt::Key_F1},
                                 [this] { showRuleInFocus(); }),
                      lookUp, m_dock->toggleViewAction()});
    menu->addSeparator();
    menu->addAction(tr("Print the &Quick Reference…"), this,
                    [this] { exportOrPrint(ExportDialog::Subject::QuickReference); });
    menu->addAction(tr("Print &Articles…"), this, [this] { exportOrPrint(ExportDialog::Subject::Articles); });
    menu->addAction(tr("Rulebook for &Phones…"), this, [this] { exportOrPrint(ExportDialog::Subject::PhoneRulebook); });
    menu->addSeparator();
    menu->addAction(makeAction(this, {"house-rules", tr("&Edit House Rules and Games…"), {}, false}, [this] {
        if (editHouseRules(this, m_document, m_dataFolder))
            emit houseRulesEdited();
    }));
    QAction *prices = makeAction(this, {"scales", tr("Are the Pri&ces Right?"), {}, false},
                                 [this] { PricesDialog(m_document.game(), this).exec(); });
    menu->addAction(prices);
    connect(menu, &QMenu::aboutToShow, prices, [this, prices] { prices->setEnabled(m_document.game().battleRules()); });
    QAction *ownCopy = makeAction(this, {"own-copy", tr("&Use My Copy of the Scenario's Game…"), {}, false},
                                  [this] { offerOwnCopyOfGame(this, m_document); });
    menu->addAction(ownCopy);
    connect(menu, &QMenu::aboutToShow, ownCopy,
            [this, ownCopy] { ownCopy->setVisible(fitsOwnCopy(m_document.systems(), m_document.committed())); });
    menu->addAction(tr("&House Rules Folder…"), this, &MainWindow::houseRulesRequested);
    menu->addAction(
        makeAction(this, {"reload", tr("Reload H&ouse Rules"), Qt::Key_F5, false}, [this] { emit reloadRequested(); }));
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));

    QAction *find
        = makeAction(this, {"command", tr("&Find a Command…"), Qt::CTRL | Qt::Key_J}, [this] { findCommand(*this); });
    QAction *manual
        = makeAction(this, {"help", tr("&Manual"), QKeySequence::HelpContents}, [this] { m_help->showForFocus(); });
    m_header->addCommand(find, tr("Commands"));
    m_header->addCommand(manual, tr("Help"));
    menu->addActions({manual, find});
    menu->addAction(tr("Your First &Scenario"), this, [this] { m_help->show("first-scenario.md"); });
    menu->addAction(tr("&Welcome…"), this, &MainWindow::welcome);
    menu->addSeparator();
    menu->addAction(tr("&About Fyrd"), this, [this] {
        QStringList paragraphs{
            tr("Fyrd %1: rules, tables, odds and print for tabletop wargames.").arg(QApplication::applicationVersion()),
            tr("Free software under the GNU General Public License, version 3 or later. It uses Qt, QCustomPlot, "
               "Clipper and md4c.")};
        if (Language::inUse() != Language::source)
            paragraphs << tr("This language is model-translated, and has not been checked by a native speaker.");
        for (const GameSystem *game : m_document.systems().all())
            paragraphs << game->catalogue().credit;
        QMessageBox::about(this, tr("About Fyrd"), paragraphs.join("\n\n"));
    });
    menu->addAction(tr("About &Qt"), this, &QApplication::aboutQt);
}

} // namespace fyrd
