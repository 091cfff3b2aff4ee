#include "app/RecentFiles.h"
#include "app/Theme.h"
#include "app/Workspace.h"
#include "app/cli/Commands.h"
#include "model/support/Language.h"
#include "model/systems/HouseRules.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QStandardPaths>

namespace {

using namespace fyrd;

int runWindow(const QString &path)
{
    QApplication::setWindowIcon(QIcon(":/icons/fyrd.svg"));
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

} // namespace

int main(int argc, char *argv[])
{
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);

    const bool windowed = asksForWindow(arguments);
    if (!windowed) {
        // Subcommands paint without a display, and keep standard error for their own one line.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules("*.warning=false");
    }
    // Qt sees no arguments, or it would take a search for "-reverse" as meant for itself.
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    QApplication::setOrganizationName("Fyrd");
    QApplication::setApplicationName("Fyrd");
    QApplication::setApplicationVersion(FYRD_VERSION);
    const Language language(wantedLanguages());
    if (!windowed)
        return int(runCommandLine(arguments));

    arguments.removeOne("--");
    return runWindow(arguments.value(0));
}
