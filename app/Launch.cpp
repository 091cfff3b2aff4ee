#include "app/Launch.h"

#include "app/RecentFiles.h"
#include "app/Theme.h"
#include "app/Workspace.h"
#include "model/systems/HouseRules.h"

#include <QApplication>
#include <QStandardPaths>

namespace fyrd {

int runWindow(const QString &path)
{
    QApplication::setWindowIcon(QIcon(":/icons/fyrd.svg"));
    QApplication::setDesktopFileName("fyrd");
    if (savedTheme() != Theme::System)
        applyTheme(savedTheme());

    Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), houseRulesFolder());
    workspace.reportProblems();
    MainWindow &window = workspace.window();
    if (const QString file = path.isEmpty() ? recentFiles().value(0) : path; !file.isEmpty())
        window.open(file);
    window.files().offerRecovery();
    if (path.isEmpty())
        window.showBattleInProgress();
    return QApplication::exec();
}

} // namespace fyrd
