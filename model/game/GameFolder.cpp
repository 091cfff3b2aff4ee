#include "GameFolder.h"

#include "model/base/Abridged.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace fyrd {

namespace {

/// A \a name may begin with "*".
bool isCalled(const QString &name, const QString &called)
{
    return name.startsWith(u'*') ? called.endsWith(name.mid(1)) : called == name;
}

/// The entries called \a name in any letter case. QDir's name filters are far slower.
QFileInfoList entriesCalled(const QString &name, const QString &folder, QDir::Filters kind)
{
    QFileInfoList entries = QDir(folder).entryInfoList(kind, QDir::Name);
    entries.removeIf([&](const QFileInfo &entry) { return !isCalled(name, entry.fileName().toLower()); });
    return entries;
}

} // namespace

GameFolder::GameFolder(QString id, QStringList roots, ReadingLog *log, GameFiles inMemory)
    : m_id(std::move(id))
    , m_roots(std::move(roots))
    , m_log(log)
    , m_inMemory(std::move(inMemory))
{
}

bool GameFolder::isPlainName(const QString &name)
{
    static const QRegularExpression pattern(R"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .,'()&+-]{0,100}\z)");
    return pattern.match(name).hasMatch();
}

bool GameFolder::isGameFile(const QString &path)
{
    const QString folder = path.section(u'/', 0, -2);
    const QString name = path.section(u'/', -1);
    return isPlainName(name) && !path.startsWith(u'/')
           && (folder.isEmpty() || (folder == "articles" && name.endsWith(".md"))
               || (folder == "diagrams" && name.endsWith(".svg")));
}

GameFiles GameFolder::houseRuleFiles() const
{
    ReadingLog unheeded;
    GameFolder own(m_id, m_roots, &unheeded, m_inMemory);
    own.m_roots.removeIf([](const QString &root) { return root.startsWith(u':'); });
    GameFiles files;
    const auto gather = [&](const QString &subfolder, const QString &pattern) {
        own.forEachFile(subfolder, pattern, [&](const File &file) {
            if (const QString path = subfolder.isEmpty() ? file.name : subfolder + u'/' + file.name; isGameFile(path))
                files[path] = file.bytes;
            return Result<>();
        });
    };
    gather({}, "*.json");
    gather({}, "*.dice");
    gather("articles", "*.md");
    gather("diagrams", "*.svg");
    // A program's file may have any name.
    for (const auto &procedure :
         parseJsonObject(files.value("procedures.json")).value_or(QJsonObject())["procedures"].toArray()) {
        if (const QString name = procedure.toObject()["program"].toString().trimmed().toLower(); isPlainName(name))
            gather({}, name);
    }
    return files;
}

void GameFolder::report(const QString &file, const QString &problem) const
{
    const bool isOnDisk = m_inMemory.isEmpty() && !m_roots.isEmpty();
    m_log->problems << atPlace(isOnDisk ? QDir::toNativeSeparators(m_roots.last() + u'/' + m_id + u'/' + file)
                                        : file)(problem);
}

void GameFolder::forEachEntry(const QString &name, const QString &key,
                              const std::function<Result<>(const QJsonObject &, QStringList *)> &use) const
{
    const auto readList = [&](JsonReader &json) { return json.list(key, std::mem_fn(&JsonReader::unread)); };
    forEachFile({}, name, [&](const File &file) {
        QStringList ignored;
        return JsonReader::read(file.bytes, readList, &ignored).and_then([&](const QList<QJsonObject> &entries) {
            ignored.removeIf([&](const QString &place) { return place.startsWith(key + u'['); });
            for (qsizetype index = 0; index < entries.size(); ++index) {
                const QString place = QStringLiteral("%1[%2].").arg(key).arg(index);
                QStringList own;
                if (const Result<> used = use(entries[index], &own); !used)
                    report(name, place + used.error());
                else
                    std::ranges::transform(own, std::back_inserter(ignored),
                                           [&](const QString &each) { return place + each; });
            }
            return checkAllWasUsed(file.bytes, ignored);
        });
    });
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
        QFileInfoList folders = m_id.isEmpty() ? QFileInfoList{QFileInfo(root)} : entriesCalled(m_id, root, QDir::Dirs);
        if (!folders.isEmpty() && !subfolder.isEmpty())
            folders = entriesCalled(subfolder, folders.first().filePath(), QDir::Dirs);
        if (folders.isEmpty())
            continue;
        for (const QFileInfo &info : entriesCalled(pattern, folders.first().filePath(), QDir::Files)) {
            const Result<> used = readFile(info.filePath()).and_then([&](const QByteArray &bytes) {
                const bool isHouseRule = !root.startsWith(u':');
                const bool holdsWords = !isHouseRule && info.suffix() == "json";
                return use({info.fileName().toLower(), info.completeBaseName().toLower(),
                            holdsWords ? translatedData(bytes) : bytes, isHouseRule})
                    .map_error(atPlace(QDir::toNativeSeparators(info.filePath())));
            });
            m_log->filesRead << info.filePath();
            if (!used)
                m_log->problems << used.error();
        }
    }
    for (const auto &[path, bytes] : m_inMemory.asKeyValueRange()) {
        const QString name = path.section(u'/', -1);
        if (path.section(u'/', 0, -2) != subfolder || !isCalled(pattern, name))
            continue;
        if (const Result<> used = use({name, QFileInfo(name).completeBaseName(), bytes, true}); !used)
            m_log->problems << atPlace(path)(used.error());
    }
}

} // namespace fyrd
