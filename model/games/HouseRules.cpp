#include "HouseRules.h"

#include "model/base/Files.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <functional>

namespace fyrd {

namespace {

constexpr auto folderVariable = "FYRD_HOUSE_RULES";

/// Examples, back-ups, notes to the reader and what an import leaves are not meant to be rules.
bool isSetAside(const QString &fileName)
{
    static const QRegularExpression aside(
        R"(^(readme|licen[cs]e|thumbs\.db|desktop\.ini)|(\.example|\.bak|\.import|\.fyrdband|~)$)",
        QRegularExpression::CaseInsensitiveOption);
    return fileName.contains(aside);
}

} // namespace

QString houseRulesFolder()
{
    return qEnvironmentVariable(folderVariable,
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/house-rules");
}

Result<> createStarterFolder(const QString &folder)
{
    const QDir starter(":/starter");
    for (QDirIterator files(starter.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString source = files.next();
        const QFileInfo target(QDir(folder), starter.relativeFilePath(source) + ".example");
        if (target.exists())
            continue;
        target.dir().mkpath(".");
        if (Result<> written = readFile(source).and_then(std::bind_front(writeFile, target.filePath())); !written)
            return written;
    }
    return {};
}

QStringList overlookedHouseRules(const QString &folder, const QSet<QString> &filesRead)
{
    constexpr qsizetype mostNamed = 20; // The folder may be the wrong one altogether, and vast.
    if (folder.isEmpty())
        return {};
    if (!QFileInfo(folder).isDir() && folder == qEnvironmentVariable(folderVariable))
        return {
            Tr::tr("%1 names %2, but there is no such folder").arg(folderVariable, QDir::toNativeSeparators(folder))};

    QStringList messages;
    QDirIterator files(QDir(folder).absolutePath(), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext() && messages.size() < mostNamed) {
        const QString path = files.next();
        if (filesRead.contains(path) || isSetAside(files.fileName()))
            continue;
        const bool isText = QStringList{"md", "markdown", "txt"}.contains(files.fileInfo().suffix().toLower());
        messages << atPlace(QDir::toNativeSeparators(path))(
            isText ? Tr::tr("is not read: an article's name ends in “.md”, and it lies directly in its game's "
                            "“articles” folder")
                   : Tr::tr("is not read: its game has no file of this name in this place"));
    }
    messages.sort();
    return messages;
}

} // namespace fyrd
