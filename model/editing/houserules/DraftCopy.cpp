#include "DraftCopy.h"

#include "model/base/Files.h"
#include "model/base/JsonReader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace fyrd {

namespace {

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
    , m_copy(folder, "json")
{
}

Result<> DraftCopy::follow(const GameDraft &draft)
{
    if (!draft.isModified()) {
        m_copy.remove();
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
    return m_copy.write(bytes).map([&] { m_written = bytes; });
}

QList<AbandonedDraft> DraftCopy::findAbandoned(const Systems &systems, const QString &folder)
{
    QList<AbandonedDraft> found;
    for (const QFileInfo &file : RecoveryFile::abandonedIn(folder, "json")) {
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
