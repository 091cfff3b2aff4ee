#include "Workspace.h"

#include "model/games/HouseRules.h"
#include "views/common/Dialogs.h"
#include "views/houserules/Editing.h"
#include "views/workbench/Workbench.h"

#include <QDesktopServices>
#include <QDir>
#include <QPushButton>
#include <QTimer>
#include <QUrl>

namespace fyrd {

Workspace::Workspace(QString dataFolder, QString houseRules)
    : m_dataFolder(std::move(dataFolder))
    , m_houseRules(std::move(houseRules))
{
    openWindow(std::make_unique<Systems>(m_houseRules));
}

void Workspace::openWindow(std::unique_ptr<Systems> systems)
{
    if (m_window)
        m_window->saveSettings();
    auto window = std::make_unique<MainWindow>(*systems, m_dataFolder);
    window->show();
    connect(window.get(), &MainWindow::houseRulesRequested, this, &Workspace::createHouseRules);
    connect(window.get(), &MainWindow::reloadRequested, this, &Workspace::reload, Qt::QueuedConnection);
    connect(window.get(), &MainWindow::houseRulesEdited, this, &Workspace::reloadAndShowNewGame, Qt::QueuedConnection);
    connect(window.get(), &MainWindow::imported, this, [this](const Imported &what) {
        // The window that sent this is about to be replaced.
        QTimer::singleShot(0, this, [this, what] {
            if (reload())
                m_window->showImport(what);
        });
    });
    m_window = std::move(window);
    m_systems = std::move(systems);
}

void Workspace::reportProblems()
{
    if (const QStringList problems = m_systems->houseRuleProblems(); !problems.isEmpty())
        reportFailure(m_window.get(), tr("Some house rules are not in use. The rest are."),
                      failure(problems.join("\n\n")));
}

void Workspace::offerDraftRecovery()
{
    if (recoverHouseRules(m_window.get(), m_window->document(), m_dataFolder))
        emit m_window->reloadRequested();
}

void Workspace::createHouseRules()
{
    if (!reportFailure(m_window.get(), tr("The folder could not be made."),
                       QDir(m_houseRules).exists() ? Result<>() : createStarterFolder(m_houseRules)))
        return;
    PlainMessageBox box(m_window.get(), QMessageBox::Information,
                        tr("Your house rules are in this folder. To use an example, take “.example” off its name. "
                           "After a change, choose Rules > Reload House Rules."),
                        QDir::toNativeSeparators(m_houseRules));
    const QPushButton *show = box.addButton(tr("&Show the Folder"), QMessageBox::ActionRole);
    box.addButton(QMessageBox::Close);
    box.exec();
    if (box.clickedButton() == show)
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_houseRules));
}

void Workspace::reloadAndShowNewGame()
{
    QSet<QString> known;
    for (const GameSystem *game : m_systems->all())
        known << game->id();
    if (!reload() || m_window->document().isModified())
        return;
    for (const GameSystem *game : m_systems->all()) {
        if (!known.contains(game->id()))
            m_window->showBoardOf(*game);
    }
}

bool Workspace::reload()
{
    if (auto *workbench = m_window->findChild<Workbench *>(); workbench && !workbench->mayClose())
        return false;
    if (!m_window->mayCloseBattle())
        return false;
    const QString language = Language::inUse();
    m_language.change(wantedLanguages());
    auto systems = std::make_unique<Systems>(m_houseRules);
    if (const Result<> accepted = systems->accepts(m_window->document().committed()); !accepted) {
        m_language.change({language});
        reportFailure(
            m_window.get(),
            tr("Nothing was reloaded, because the open scenario needs something that the house rules no longer have."),
            failure((QStringList{accepted.error()} + systems->houseRuleProblems()).join("\n\n")));
        return false;
    }
    const MainWindow::Work work = m_window->work();
    openWindow(std::move(systems));
    m_window->takeUp(work);
    reportProblems();
    return true;
}

} // namespace fyrd
