#include "app/Workspace.h"

#include "model/scenario/ScenarioFile.h"
#include "model/systems/HouseRules.h"
#include "views/common/Dialogs.h"

#include <QDesktopServices>
#include <QDir>
#include <QPushButton>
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
    m_window = std::move(window);
    m_systems = std::move(systems);
}

void Workspace::reportProblems()
{
    if (const QStringList problems = m_systems->houseRuleProblems(); !problems.isEmpty())
        reportFailure(m_window.get(), tr("Some house rules could not be read. The rest are in use."),
                      failure(problems.join("\n\n")));
}

void Workspace::createHouseRules()
{
    if (!reportFailure(m_window.get(), tr("The folder could not be made."),
                       QDir(m_houseRules).exists() ? Result<>() : createStarterFolder(m_houseRules)))
        return;
    PlainMessageBox box(m_window.get(), QMessageBox::Information,
                        tr("Your house rules are in this folder. Change them, then choose Rules > Reload House Rules."),
                        QDir::toNativeSeparators(m_houseRules));
    const QPushButton *show = box.addButton(tr("&Show the Folder"), QMessageBox::ActionRole);
    box.addButton(QMessageBox::Close);
    box.exec();
    if (box.clickedButton() == show)
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_houseRules));
}

void Workspace::reload()
{
    const QString language = Language::inUse();
    m_language.change(wantedLanguages());
    auto systems = std::make_unique<Systems>(m_houseRules);
    const Result<Scenario> scenario = systems->readScenario(serialise(m_window->document().committed()));
    if (!scenario) {
        m_language.change({language});
        reportFailure(
            m_window.get(),
            tr("Nothing was reloaded, because the open scenario needs something that the house rules no longer have."),
            failure((QStringList{scenario.error()} + systems->houseRuleProblems()).join("\n\n")));
        return;
    }
    const QString path = m_window->document().path();
    const bool modified = m_window->document().isModified();
    const QStringList log = m_window->playLog();
    openWindow(std::move(systems));
    m_window->document().replace(*scenario, path);
    m_window->setPlayLog(log);
    if (modified)
        m_window->document().undoStack().resetClean();
    m_window->showBattleInProgress();
    reportProblems();
}

} // namespace fyrd
