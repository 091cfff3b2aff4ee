#include "app/RecentFiles.h"

#include <QFile>
#include <QSettings>

namespace fyrd {

namespace {
constexpr auto recentFilesKey = "recentFiles";
constexpr qsizetype mostRecentFiles = 8;
} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    return paths;
}

void rememberFile(const QString &path)
{
    QStringList paths = QStringList{path} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

} // namespace fyrd
