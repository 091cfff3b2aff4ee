#include "model/systems/HouseRules.h"

#include "model/support/Files.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace fyrd {

QString houseRulesFolder()
{
    return qEnvironmentVariable("FYRD_HOUSE_RULES",
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/house-rules");
}

Result<> createStarterFolder(const QString &folder)
{
    const QDir starter(":/starter");
    for (QDirIterator files(starter.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString source = files.next();
        const QFileInfo target(QDir(folder), starter.relativeFilePath(source));
        if (target.exists())
            continue;
        target.dir().mkpath(".");
        if (Result<> written = readFile(source).and_then(std::bind_front(writeFile, target.filePath())); !written)
            return written;
    }
    return {};
}

} // namespace fyrd
