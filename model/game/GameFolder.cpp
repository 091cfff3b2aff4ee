#include "GameFolder.h"

#include "model/support/Abridged.h"
#include "model/support/Files.h"
#include "model/support/Tr.h"

#include <QDir>

namespace fyrd {

namespace {

/// Those called \a name in any letter case; a name may begin with "*". QDir's name filters are far slower.
QFileInfoList entriesCalled(const QString &name, const QString &folder, QDir::Filters kind)
{
    QFileInfoList entries = QDir(folder).entryInfoList(kind, QDir::Name);
    entries.removeIf([&](const QFileInfo &entry) {
        const QString called = entry.fileName().toLower();
        return name.startsWith(u'*') ? !called.endsWith(name.mid(1)) : called != name;
    });
    return entries;
}

} // namespace

GameFolder::GameFolder(QString id, QStringList roots, ReadingLog *log)
    : m_id(std::move(id))
    , m_roots(std::move(roots))
    , m_log(log)
{
}

Result<> GameFolder::checkAllWasUsed(const QByteArray &json, const QStringList &ignoredKeys)
{
    if (!ignoredKeys.isEmpty())
        return failure(Tr::tr("Fyrd doesn't know these keys, and has read the rest: %1")
                           .arg(abridged(ignoredKeys, 10).join(", ")));

    const QJsonObject root = parseJsonObject(json).value();
    for (const QString &key : root.keys()) {
        QHash<QString, qsizetype> places;
        const QJsonArray entries = root[key].toArray();
        for (qsizetype i = 0; i < entries.size(); ++i) {
            const QString id = entries[i].toObject()["id"].toString().trimmed().toLower();
            if (!id.isEmpty() && places.contains(id))
                return failure(Tr::tr("%1[%2] is left out, because %1[%3] has the id “%4” too")
                                   .arg(key, QString::number(places[id]), QString::number(i), abridged(id, 80)));
            places.insert(id, i);
        }
    }
    return {};
}

void GameFolder::forEachFile(const QString &subfolder, const QString &pattern,
                             const std::function<Result<>(const File &)> &use) const
{
    for (const QString &root : m_roots) {
        QFileInfoList folders = entriesCalled(m_id, root, QDir::Dirs);
        if (!folders.isEmpty() && !subfolder.isEmpty())
            folders = entriesCalled(subfolder, folders.first().filePath(), QDir::Dirs);
        if (folders.isEmpty())
            continue;
        for (const QFileInfo &info : entriesCalled(pattern, folders.first().filePath(), QDir::Files)) {
            const Result<> used = readFile(info.filePath()).and_then([&](const QByteArray &bytes) {
                const bool isHouseRule = !root.startsWith(u':');
                const bool holdsWords = !isHouseRule && info.suffix() == "json";
                return use({info.completeBaseName().toLower(), holdsWords ? translatedData(bytes) : bytes, isHouseRule})
                    .map_error(atPlace(QDir::toNativeSeparators(info.filePath())));
            });
            m_log->filesRead << info.filePath();
            if (!used)
                m_log->problems << used.error();
        }
    }
}

} // namespace fyrd
