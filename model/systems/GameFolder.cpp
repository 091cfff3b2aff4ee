#include "GameFolder.h"

#include "model/support/Files.h"

#include "model/support/Tr.h"
#include <QDir>

namespace fyrd {

GameFolder::GameFolder(QString id, QStringList roots, QStringList *problems)
    : m_id(std::move(id))
    , m_roots(std::move(roots))
    , m_problems(problems)
{
}

void GameFolder::forEachFile(const QString &subfolder, const QString &pattern,
                             const std::function<Result<>(const File &)> &use) const
{
    for (const QString &root : m_roots) {
        // Name filters ignore letter case, which plain paths don't.
        QFileInfoList folders = QDir(root).entryInfoList({m_id}, QDir::Dirs);
        if (!folders.isEmpty() && !subfolder.isEmpty())
            folders = QDir(folders.first().filePath()).entryInfoList({subfolder}, QDir::Dirs);
        if (folders.isEmpty())
            continue;
        for (const QFileInfo &info :
             QDir(folders.first().filePath()).entryInfoList({pattern}, QDir::Files, QDir::Name)) {
            const Result<> used = readFile(info.filePath()).and_then([&](const QByteArray &bytes) {
                const bool isHouseRule = !root.startsWith(u':');
                const bool holdsWords = !isHouseRule && info.suffix() == "json";
                return use({info.completeBaseName().toLower(), holdsWords ? translatedData(bytes) : bytes, isHouseRule})
                    .map_error(atPlace(QDir::toNativeSeparators(info.filePath())));
            });
            if (!used)
                *m_problems << used.error();
        }
    }
}

} // namespace fyrd
