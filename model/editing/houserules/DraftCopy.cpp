#include "DraftCopy.h"

#include "model/base/Files.h"
#include "model/base/JsonReader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace fyrd {

namespace {

constexpr auto lockSuffix = ".lock";

/// Encodes the files in Base64, since they may be in any encoding.
QJsonObject packed(const GameFiles &files)
{
    QJsonObject json;
    for (const auto &[path, bytes] : files.asKeyValueRange())
        json[path] = QString::fromLatin1(bytes.toBase64());
    return json;
}

GameFiles unpacked(const QJsonObject &json)
{
    GameFiles files;
    for (const QString &path : json.keys())
        files[path] = QByteArray::fromBase64(json[path].toString().toLatin1());
    return files;
}

QString houseRulesPathOf(const Systems &systems)
{
    return QDir(systems.houseRulesFolder()).absolutePath();
}

} // namespace

DraftCopy::DraftCopy(const Systems &systems, const QString &folder)
    : m_houseRules(houseRulesPathOf(systems))
    , m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"))
    , m_lock(m_file + lockSuffix)
{
}

DraftCopy::~DraftCopy()
{
    QFile::remove(m_file);
}

Result<> DraftCopy::follow(const GameDraft &draft)
{
    if (!draft.isModified()) {
        QFile::remove(m_file);
        m_written.clear();
        return {};
    }
    const GameDraft::Changes changes = draft.changes();
    const QByteArray bytes = QJsonDocument(QJsonObject{{"houseRules", m_houseRules},
                                                       {"game", draft.id()},
                                                       {"before", packed(changes.before)},
                                                       {"after", packed(changes.after)}})
                                 .toJson();
    if (bytes == m_written)
        return {};
    QFileInfo(m_file).dir().mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock(0);
    return writeFile(m_file, bytes).map([&] { m_written = bytes; });
}

QList<AbandonedDraft> DraftCopy::findAbandoned(const Systems &systems, const QString &folder)
{
    QList<AbandonedDraft> found;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + lockSuffix);
        lock.setStaleLockTime(0); // Only its owner's death makes a lock stale.
        if (!lock.tryLock(0))
            continue;
        const QJsonObject json = readFile(file.filePath()).and_then(parseJsonObject).value_or(QJsonObject());
        if (json["houseRules"] != houseRulesPathOf(systems))
            continue;
        GameDraft draft(systems, json["game"].toString());
        draft.takeUp({unpacked(json["before"].toObject()), unpacked(json["after"].toObject())});
        found << AbandonedDraft{file.filePath(), file.lastModified(), draft};
    }
    return found;
}

void DraftCopy::discard(const AbandonedDraft &abandoned)
{
    QFile::remove(abandoned.file);
}

} // namespace fyrd
