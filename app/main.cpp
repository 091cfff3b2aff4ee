#include "app/Launch.h"
#include "app/cli/Commands.h"

#include <QApplication>
#include <QLoggingCategory>

int main(int argc, char *argv[])
{
    using namespace fyrd;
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

    if (!windowed)
        return int(runCommandLine(arguments));

    arguments.removeOne("--");
    return runWindow(arguments.value(0));
}
