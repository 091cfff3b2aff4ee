#include "app/MainWindow.h"

#include "model/editing/ListModels.h"
#include "views/common/Actions.h"
#include "views/common/RuleHelp.h"
#include "views/editor/BoardPage.h"
#include "views/editor/GalleryDialog.h"
#include "views/editor/StoryPage.h"
#include "views/odds/OddsPage.h"
#include "views/play/PlayPage.h"
#include "views/reference/ReferencePanel.h"
#include "views/warband/WarbandPage.h"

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

QString madeFolder(const QString &path)
{
    QDir().mkpath(path);
    return path;
}

QString droppedScenario(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".fyrd", Qt::CaseInsensitive) ? path : QString();
}

} // namespace

MainWindow::MainWindow(const Systems &systems, const QString &dataFolder)
    : m_document(systems, shippedScenarios(systems).constFirst())
    , m_book(systems, madeFolder(dataFolder) + "/notebook.sqlite")
    , m_files(m_document, dataFolder + "/autosave", this)
    , m_pages(new QStackedWidget)
    , m_board(new BoardPage(m_document, dataFolder + "/club"))
    , m_warbands(new WarbandPage(m_document))
    , m_story(new StoryPage(m_document))
    , m_odds(new OddsPage(systems))
    , m_play(new PlayPage(systems))
    , m_reference(new ReferencePanel(m_book, ReferencePanel::Style::Docked))
    , m_dock(new QDockWidget(tr("Rules")))
{
    setAcceptDrops(true);
    for (QWidget *page : std::initializer_list<QWidget *>{m_board, m_warbands, m_story, m_odds, m_play})
        m_pages->addWidget(page);
    setCentralWidget(m_pages);
    m_dock->setObjectName("rules");
    m_dock->setWidget(m_reference);
    addDockWidget(Qt::RightDockWidgetArea, m_dock);

    QToolBar *toolBar = addToolBar(tr("Main"));
    toolBar->setObjectName("main");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    toolBar->toggleViewAction()->setVisible(false);
    addFileMenu(*toolBar);
    addEditMenu(*toolBar);
    addViewMenu(*toolBar);
    addRulesMenu(*toolBar);
    addHelpMenu();

    connectPages();
    connectStatusBar();
    new RuleToolTips(
        [this](const QString &article) { return m_book.summary(ArticleRef::parse(article, m_document.game().id())); },
        this);
    restoreSettings();
    m_reference->setGame(m_document.game().id());
    showTitle();
    showPage(m_board);
}

MainWindow::~MainWindow()
{
    // They refer to members, which go before the children do.
    m_document.disconnect();
    delete m_dock;
    delete m_pages;
}

void MainWindow::connectPages()
{
    connect(m_board, &BoardPage::articleRequested, this, &MainWindow::showArticle);
    connect(m_warbands, &WarbandPage::articleRequested, this, &MainWindow::showArticle);
    connect(m_odds, &OddsPage::articleRequested, this, &MainWindow::showArticle);
    connect(m_play, &PlayPage::articleRequested, this, &MainWindow::showArticle);
    connect(m_reference, &ReferencePanel::oddsRequested, this, &MainWindow::showOddsOf);
    connect(m_reference, &ReferencePanel::dismissed, this, [this] {
        m_dock->hide();
        m_pages->currentWidget()->setFocus();
    });
    connect(m_board, &BoardPage::oddsRequested, this, [this](const Request &request) {
        m_odds->open(request);
        showPage(m_odds);
    });
    connect(m_board, &BoardPage::warbandRequested, this, [this](Role role) {
        m_warbands->setRole(role);
        showPage(m_warbands);
    });
    connect(m_warbands, &WarbandPage::printRequested, this, [this](Role role) {
        exportOrPrint(role == Role::Attacker ? ExportDialog::Subject::AttackersWarband
                                             : ExportDialog::Subject::DefendersWarband);
    });

    connect(&m_files, &FileCommands::blankCreated, m_board, &BoardPage::showGuide);
    connect(&m_document, &Document::replaced, this, [this] {
        m_reference->setGame(m_document.game().id());
        showPage(m_board);
    });
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::edited, this, [this] {
        m_book.setRulings(m_document.scenario().rulings);
        m_odds->setRulings(m_document.scenario().rulings);
        showTitle();
    });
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

    const auto notify = [this](const QString &message) { statusBar()->showMessage(message, noticeTime); };
    connect(&m_files, &FileCommands::noticed, this, notify);
    connect(&m_document, &Document::refused, this, notify);
}

void MainWindow::restoreSettings()
{
    const QSettings settings;
    constexpr int roomForRules = 1500;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(screen()->availableSize().boundedTo({1640, 980}).expandedTo({1024, 680}) - QSize(4, 32));
    if (!restoreState(settings.value("window/state").toByteArray()))
        m_dock->setVisible(width() >= roomForRules);
    m_board->restoreState(settings.value("board/columns").toByteArray());
    for (QAction *action : m_board->viewActions())
        action->setChecked(settings.value("board/" + action->objectName(), action->isChecked()).toBool());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_files.mayDiscard())
        return event->ignore();
    m_lookUp.reset();
    saveSettings();
}

QStringList MainWindow::playLog() const
{
    return m_play->log();
}

void MainWindow::setPlayLog(const QStringList &entries)
{
    m_play->setLog(entries);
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
    event->setAccepted(!droppedScenario(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Once the drop is over, since opening may ask a question.
    QTimer::singleShot(0, this, [this, path = droppedScenario(*event->mimeData())] { m_files.open(path); });
}

void MainWindow::showTitle()
{
    const QString file
        = m_document.path().isEmpty() ? QString() : " (" + QFileInfo(m_document.path()).fileName() + u')';
    setWindowTitle(QString(m_document.scenario().title.left(80).simplified() + file).replace("[*]", "[*][*]")
                   + "[*] — Fyrd");
    setWindowModified(m_document.isModified());
}

void MainWindow::showPage(QWidget *page)
{
    m_pages->setCurrentWidget(page);
    page->setFocus();
}

void MainWindow::showArticle(const QString &article)
{
    m_dock->show();
    m_dock->raise();
    m_reference->open(ArticleRef::parse(article, m_document.game().id()));
}

void MainWindow::searchRules()
{
    m_dock->show();
    m_dock->activateWindow();
    m_reference->startSearch();
}

void MainWindow::showLookUpWindow()
{
    if (!m_lookUp) {
        m_lookUp = std::make_unique<ReferencePanel>(m_book, ReferencePanel::Style::LookUp);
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
    m_odds->openProcedure(procedurePath);
    showPage(m_odds);
    activateWindow();
}

void MainWindow::exportOrPrint(ExportDialog::Subject subject)
{
    ExportDialog dialog(m_document, subject, m_reference->current(), this);
    connect(&dialog, &ExportDialog::exported, this, [this](const QString &path) {
        statusBar()->showMessage(tr("Exported %1").arg(QDir::toNativeSeparators(path)), noticeTime);
    });
    dialog.exec();
}

} // namespace fyrd
