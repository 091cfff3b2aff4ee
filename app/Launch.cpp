#include "Launch.h"

#include "RecentFiles.h"
#include "Style.h"
#include "Theme.h"
#include "Workspace.h"
#include "model/games/HouseRules.h"
#include "views/common/FirstPaint.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>
#include <QStandardPaths>
#include <QThreadPool>

namespace fyrd {

int runWindow(const QString &path)
{
    // Listing the machine's fonts takes as long as all else that comes before the first text.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });

    QApplication::setDesktopFileName("fyrd");
    QApplication::setStyle(new Style);
    applyTheme(savedTheme());

    Workspace workspace(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), houseRulesFolder());
    MainWindow &window = workspace.window();
    afterFirstPaint(&window, [] { QApplication::setWindowIcon(QIcon(":/icons/fyrd.svg")); });
    workspace.reportProblems();
    if (const QString file = path.isEmpty() ? recentFiles().value(0) : path; !file.isEmpty())
        window.open(file);
    window.files().offerRecovery();
    if (path.isEmpty())
        window.showBattleInProgress();
    if (QSettings settings; path.isEmpty() && recentFiles().isEmpty() && !settings.value("welcomed").toBool()) {
        settings.setValue("welcomed", true);
        afterFirstPaint(&window, [&window] { window.welcome(); });
    }
    workspace.offerDraftRecovery();
    return QApplication::exec();
}

} // namespace fyrd
