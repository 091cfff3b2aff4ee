#include "MainWindow.h"

#include "Header.h"
#include "Help.h"
#include "WelcomeDialog.h"
#include "model/base/Abridged.h"
#include "model/editing/Fragments.h"
#include "model/editing/ListModels.h"
#include "model/editing/importing/ImportFiles.h"
#include "model/games/ShippedScenarios.h"
#include "views/battle/BattlePage.h"
#include "views/campaign/CampaignPage.h"
#include "views/common/Actions.h"
#include "views/common/FirstPaint.h"
#include "views/common/RuleHelp.h"
#include "views/editor/BoardPage.h"
#include "views/reference/ReferencePanel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace fyrd {

namespace {

constexpr int noticeTime = 8000; // milliseconds
/// The least width, in pixels, at which the rules can stand beside both side panels without shrinking the board.
constexpr int roomForRules = 1600;

QString madeFolder(const QString &path)
{
    QDir().mkpath(path);
    return path;
}

bool isCampaign(const QString &path)
{
    return path.endsWith(CampaignFile::suffix, Qt::CaseInsensitive);
}

QStringList droppedImports(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (ImportFiles::isImportable(url.toLocalFile()))
            paths << url.toLocalFile();
    }
    return paths;
}

QString droppedScenario(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".fyrd", Qt::CaseInsensitive) || isCampaign(path) ? path : QString();
}

} // namespace

MainWindow::MainWindow(const Systems &systems, const QString &dataFolder)
    : m_document(systems, firstShippedScenario(systems))
    , m_files(m_document, dataFolder + "/autosave", this)
    , m_dataFolder(madeFolder(dataFolder))
    , m_pages(new QStackedWidget)
    , m_header(new Header)
    , m_help(new Help(this, [this] { return pageSpecs().at(int(currentPage())).manualPage; }))
    , m_board(new BoardPage(m_document, dataFolder + "/club"))
    , m_dock(new QDockWidget(tr("Rules")))
{
    setAcceptDrops(true);
    m_pages->addWidget(m_made[Page::Board] = m_board);
    m_undoGroup.addStack(&m_document.undoStack());
    setCentralWidget(m_pages);
    m_dock->setObjectName("rules");
    addDockWidget(Qt::RightDockWidgetArea, m_dock);
    resizeDocks({m_dock}, {ReferencePanel::dockedWidth}, Qt::Horizontal); // while it is still empty

    addToolBar(m_header);
    connect(m_header, &Header::pageRequested, this, &MainWindow::showPage);
    connect(m_dock, &QDockWidget::visibilityChanged, this, &MainWindow::makeRoomForRules);
    connect(m_board, &BoardPage::paletteRequested, m_dock, &QWidget::hide);
    addMeter();
    addMenus();

    connectPages();
    connectStatusBar();
    new RuleToolTips(
        [this](const QString &article) { return book().summary(ArticleRef::parse(article, m_document.game().id())); },
        this);
    restoreSettings();
    showTitle();
    showPage(Page::Board);

    // The scenario is painted first. The icons follow with the side panels.
    for (QToolBar *bar : findChildren<QToolBar *>()) {
        bar->setUpdatesEnabled(false);
        afterFirstPaint(this, [bar] { bar->setUpdatesEnabled(true); });
    }
}

MainWindow::~MainWindow()
{
    // These children refer to members, which are destroyed first.
    m_dock->disconnect(this);
    m_document.disconnect();

    delete m_dock;
    delete m_pages;
}

void MainWindow::makeRoomForRules()
{
    m_board->setPaletteFolded(m_dock->isVisible() && !m_dock->isFloating() && width() < roomForRules);
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    makeRoomForRules();
}

void MainWindow::welcome()
{
    auto *dialog = new WelcomeDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto begin = [this](WelcomeDialog::Job job) {
        using enum WelcomeDialog::Job;
        switch (job) {
        case Design: return m_files.create();
        case LookUp: return searchRules();
        case Odds: return showPage(Page::Fights);
        case Gallery: return m_files.chooseFromGallery();
        case Missions: return m_files.create(NewScenarioStart::Mission);
        case Import: return importFrom({});
        case Manual: return m_help->show("first-scenario.md");
        }
    };
    // The job begins once the dialog is out of its way.
    connect(dialog, &WelcomeDialog::chosen, this, begin, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::connectStatusBar()
{
    auto *hint = new QLabel;
    auto *position = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(position);
    const auto showHint
        = [=, this] { hint->setText(m_pages->currentWidget() == m_board ? m_board->hint() : QString()); };
    connect(m_board, &BoardPage::hintChanged, hint, showHint);
    connect(m_pages, &QStackedWidget::currentChanged, hint, showHint);
    connect(m_pages, &QStackedWidget::currentChanged, position, &QLabel::clear);
    connect(m_board, &BoardPage::positionChanged, position, &QLabel::setText);
    showHint();

    connect(&m_files, &FileCommands::noticed, this, &MainWindow::notify);
    connect(&m_document, &Document::refused, this, &MainWindow::notify);
}

void MainWindow::notify(const QString &message)
{
    statusBar()->showMessage(message, noticeTime);
}

void MainWindow::open(const QString &path)
{
    if (!isCampaign(path))
        return m_files.open(path);
    showPage(Page::Campaign);
    campaignPage().open(path);
}

void MainWindow::importFrom(const QStringList &paths)
{
    if (const std::optional<Imported> done = importFiles(this, m_document.systems(), m_document.game(), paths))
        emit imported(*done);
}

void MainWindow::showBoardOf(const GameSystem &game)
{
    if (game.hasBoard() && &m_document.game() != &game && m_files.mayDiscard())
        m_document.replace(game.newScenario(game.catalogue().setups.first(), game.catalogue().boards.first()));
    showPage(Page::Board);
}

void MainWindow::showImport(const Imported &what)
{
    const Result<const GameSystem *> game = m_document.systems().game(what.game);
    if (game)
        showBoardOf(**game);
    QStringList news{tr("%n troop(s) imported.", nullptr, what.report.troops)};
    if (game && &m_document.game() == *game && !what.report.warbands.isEmpty()) {
        m_document.edit(tr("Field a warband"),
                        [&](Scenario &scenario) { fieldWarbands(**game, scenario, what.report.warbands); });
        news << tr("The warband is lined up at its edge.");
    }
    notify(news.join(u' '));
}

void MainWindow::restoreSettings()
{
    const QSettings settings;

    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(screen()->availableSize().boundedTo({1640, 980}).expandedTo({1024, 680}) - QSize(4, 32));
    if (!restoreState(settings.value("window/state").toByteArray()))
        m_dock->setVisible(width() >= roomForRules);
    m_board->restoreState(settings.value("board/columns").toByteArray());
    for (QAction *action : m_board->viewActions())
        action->setChecked(settings.value("board/" + action->objectName(), action->isChecked()).toBool());
}

bool MainWindow::mayCloseBattle()
{
    return !m_made.contains(Page::Battle) || battlePage().mayClose();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!mayCloseBattle() || !m_files.mayDiscard())
        return event->ignore();
    m_lookUp.reset();
    saveSettings();
}

void MainWindow::saveSettings() const
{
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
    settings.setValue("board/columns", m_board->saveState());
    for (const QAction *action : m_board->viewActions()) {
        if (action->isCheckable())
            settings.setValue("board/" + action->objectName(), action->isChecked());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedScenario(*event->mimeData()).isEmpty() || !droppedImports(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Waits until the drop is over, since opening may ask a question.
    QTimer::singleShot(
        0, this, [this, path = droppedScenario(*event->mimeData()), imports = droppedImports(*event->mimeData())] {
            if (path.isEmpty())
                importFrom(imports);
            else
                open(path);
        });
}

void MainWindow::showTitle()
{
    const QString file
        = m_document.path().isEmpty() ? QString() : " (" + QFileInfo(m_document.path()).fileName() + u')';
    setWindowTitle(QString(abridged(m_document.scenario().title, 80).simplified() + file).replace("[*]", "[*][*]")
                   + "[*] — Fyrd");
    setWindowModified(m_document.isModified());
}

void MainWindow::showArticle(const QString &article)
{
    m_dock->show();
    m_dock->raise();
    reference().open(ArticleRef::parse(article, m_document.game().id()));
}

void MainWindow::searchRules()
{
    m_dock->show();
    m_dock->activateWindow();
    reference().startSearch();
}

void MainWindow::showLookUpWindow()
{
    if (!m_lookUp) {
        m_lookUp = std::make_unique<ReferencePanel>(book(), ReferencePanel::Style::LookUp);
        m_lookUp->setGame(m_document.game().id());
        connect(m_lookUp.get(), &ReferencePanel::oddsRequested, this, &MainWindow::showOddsOf);
        connect(m_lookUp.get(), &ReferencePanel::dismissed, m_lookUp.get(), &QWidget::close);
    }
    m_lookUp->show();
    m_lookUp->activateWindow();
    m_lookUp->startSearch();
}

void MainWindow::showRuleInFocus()
{
    QString article = articleAbout(QApplication::focusWidget());
    if (article.isEmpty())
        article = articleOf(m_document.table(), m_document.selection().value(0));
    const GameSystem &game = m_document.game();
    if (article.isEmpty())
        article = game.article(m_document.scenario().setup) ? m_document.scenario().setup
                                                            : game.sections().first().articles.first();
    showArticle(article);
}

void MainWindow::showOddsOf(const QString &procedurePath)
{
    oddsPage().openProcedure(procedurePath);
    showPage(Page::Fights);
    activateWindow();
}

void MainWindow::exportOrPrint(ExportDialog::Subject subject)
{
    ExportDialog dialog(m_document, subject, reference().current(), this);
    connect(&dialog, &ExportDialog::exported, this,
            [this](const QString &path) { notify(tr("Exported %1").arg(QDir::toNativeSeparators(path))); });
    dialog.exec();
}

} // namespace fyrd
