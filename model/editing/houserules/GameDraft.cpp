#include "GameDraft.h"

#include "DataLists.h"
#include "DataValues.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace fyrd {

namespace {

QStringList differences(const GameFiles &one, const GameFiles &other)
{
    QStringList paths = one.keys() + other.keys();
    paths.removeDuplicates();
    paths.removeIf(
        [&](const QString &path) { return one.contains(path) == other.contains(path) && one[path] == other[path]; });
    return paths;
}

void copyFile(const GameFiles &from, GameFiles &to, const QString &path)
{
    if (from.contains(path))
        to[path] = from[path];
    else
        to.remove(path);
}

} // namespace

GameDraft::GameDraft(const Systems &systems, QString id)
    : m_systems(&systems)
    , m_id(std::move(id))
    , m_saved(onDisk())
    , m_files(m_saved)
{
}

GameFiles GameDraft::emptyGame(LengthUnit unit)
{
    const bool isMetric = unit == LengthUnit::Centimetre;
    const QJsonObject system{
        {"unit", lengthUnitIds(unit)},
        {"boards",
         QJsonArray{QJsonObject{{"width", isMetric ? 120 : 48}, {"depth", isMetric ? 90 : 36}, {"budget", 200}}}},
        {"factions", QJsonArray{QJsonObject{{"id", "army"}, {"name", Tr::tr("Army")}}}},
        {"setups", QJsonArray{QJsonObject{{"id", "open"}, {"name", Tr::tr("Open table")}}}}};
    return {{"system.json", QJsonDocument(system).toJson()}};
}

GameFiles GameDraft::exampleGame()
{
    GameFiles files;
    ReadingLog unheeded;
    const GameFolder folder("reivers", {":/examples"}, &unheeded);
    for (const QString subfolder : {"", "articles"}) {
        folder.forEachFile(subfolder, "*", [&](const GameFolder::File &file) {
            files[subfolder.isEmpty() ? file.name : subfolder + u'/' + file.name] = file.bytes;
            return Result<>();
        });
    }
    return files;
}

void GameDraft::startFrom(const GameFiles &files, const QString &name)
{
    m_files = files;
    m_files.removeIf([](const auto &file) { return !GameFolder::isGameFile(file.key()); });
    if (Result<QJsonObject> system = rootOf("system.json")) {
        system->insert("name", name);
        setFile("system.json", QJsonDocument(*system).toJson());
    }
}

GameDraft::Changes GameDraft::changes() const
{
    Changes changes;
    for (const QString &path : differences(m_files, m_saved)) {
        copyFile(m_saved, changes.before, path);
        copyFile(m_files, changes.after, path);
    }
    return changes;
}

void GameDraft::takeUp(const Changes &changes)
{
    for (const QString &path : differences(changes.before, changes.after)) {
        copyFile(changes.before, m_saved, path);
        copyFile(changes.after, m_files, path);
    }
}

QList<GameDraft::Fault> GameDraft::faultsOf(const LooseGame &game)
{
    static const QRegularExpression place(R"(\A([^:]+): (?:([\w.]+)(?:\[(\d+)\]\.?([\w.-]*)\S*)?)? ?(.*))");
    QList<Fault> faults;
    for (const QString &problem : game.log.problems) {
        const QRegularExpressionMatch match = place.match(problem);
        faults << Fault{problem,           match.captured(1),
                        match.captured(2), match.hasCaptured(3) ? match.captured(3).toInt() : -1,
                        match.captured(4), match.captured(5)};
    }
    return faults;
}

Result<QJsonObject> GameDraft::rootOf(const QString &file) const
{
    return m_files.contains(file) ? parseJsonObject(m_files[file]).map_error(atPlace(file)) : QJsonObject();
}

Result<> GameDraft::checkSyntax() const
{
    for (const QString &file : m_files.keys()) {
        if (const Result<QJsonObject> root = file.endsWith(".json") ? rootOf(file) : QJsonObject(); !root)
            return failure(root.error());
    }
    return {};
}

Result<QJsonArray> GameDraft::entriesOf(const DataList &list) const
{
    return rootOf(list.file).map(
        [&](const QJsonObject &root) { return list.key.isEmpty() ? QJsonArray{root} : root[list.key].toArray(); });
}

void GameDraft::setEntries(const DataList &list, const QJsonArray &entries)
{
    QJsonObject root = list.key.isEmpty() ? entries.first().toObject() : *rootOf(list.file);
    if (!list.key.isEmpty())
        root[list.key] = entries;
    // A file that is put back as it was keeps its own layout.
    const bool isAsSaved = m_saved.contains(list.file) && parseJsonObject(m_saved[list.file]) == root;
    setFile(list.file, isAsSaved ? m_saved[list.file] : QJsonDocument(root).toJson());
}

void GameDraft::setEntry(const DataList &list, int index, const QJsonObject &entry)
{
    QJsonArray entries = *entriesOf(list);
    entries[index] = entry;
    setEntries(list, entries);
}

int GameDraft::addEntry(const DataList &list, const QString &name)
{
    QJsonArray entries = *entriesOf(list);
    QStringList taken;
    for (const auto &each : std::as_const(entries))
        taken << each.toObject()["id"].toString();
    QJsonObject entry = list.blank;
    if (list.key == statsKey)
        taken += reservedStatIds();
    if (list.key == proceduresKey) {
        taken += idsOf(tryOut()->game->procedures())
                 + m_files.keys().filter(".dice").replaceInStrings(".dice", QString());
        const QString file = idFor(name, taken) + ".dice";
        entry["program"] = file;
        setFile(
            file,
            (entry.contains("sides") ? starterProgram() : starterProgram().replace("ATTACKER_MODELS", "5")).toUtf8());
    }
    entry["id"] = idFor(name, taken);
    entry["name"] = name;
    setEntries(list, entries << entry);
    return int(entries.size()) - 1;
}

void GameDraft::removeEntry(const DataList &list, int index)
{
    QJsonArray entries = *entriesOf(list);
    const QJsonValue removed = entries.takeAt(index);
    setEntries(list, entries);

    const auto sharesProgram = [&](const QJsonValue &other) { return other["program"] == removed["program"]; };
    if (const QString program = removed["program"].toString().toLower();
        list.key == proceduresKey && program.endsWith(".dice")
        && std::ranges::none_of(std::as_const(entries), sharesProgram))
        removeFile(program);
    const DataList troopList{.file = "troops.json", .key = "troops"};
    if (Result<QJsonArray> troops = entriesOf(troopList); list.key == statsKey && troops && !troops->isEmpty()) {
        for (QJsonValueRef each : *troops) {
            QJsonObject troop = each.toObject();
            setValueAt(troop, "stats." + removed["id"].toString(), QJsonValue::Undefined);
            each = troop;
        }
        setEntries(troopList, *troops);
    }
}

GameFiles GameDraft::onDisk() const
{
    ReadingLog unheeded;
    return GameFolder(m_id, {m_systems->houseRulesFolder()}, &unheeded).houseRuleFiles();
}

/// Folders and files are found in any letter case, so an existing one keeps its spelling.
QString GameDraft::pathOf(const QString &file) const
{
    QString path = m_systems->houseRulesFolder();
    for (const QString &name : QStringList{m_id} + file.split(u'/', Qt::SkipEmptyParts)) {
        const QStringList there = QDir(path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        const auto alike = std::ranges::find_if(there, [&](const QString &each) { return each.toLower() == name; });
        path += u'/' + (alike == there.end() ? name : *alike);
    }
    return path;
}

QStringList GameDraft::pathsOnDisk() const
{
    // An imported game has more articles than the system will watch, and their folder tells of most changes.
    constexpr qsizetype mostWatched = 200;
    QStringList paths;
    for (const QString &file :
         QStringList{"", "articles"} + m_saved.keys().mid(std::max<qsizetype>(0, m_saved.size() - mostWatched)))
        paths << pathOf(file);
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

bool GameDraft::takeOutsideEdits()
{
    const GameFiles disk = onDisk();
    const QStringList own = differences(m_files, m_saved);
    bool tookAny = false;
    for (const QString &path : differences(disk, m_saved)) {
        if (!own.contains(path)) {
            copyFile(disk, m_saved, path);
            copyFile(disk, m_files, path);
            tookAny = true;
        }
    }
    return tookAny;
}

QStringList GameDraft::conflicts() const
{
    const GameFiles disk = onDisk();
    const QStringList theirs = differences(disk, m_saved);
    const QStringList unlike = differences(disk, m_files);
    QStringList paths = differences(m_files, m_saved);
    paths.removeIf([&](const QString &path) { return !theirs.contains(path) || !unlike.contains(path); });
    return paths;
}

void GameDraft::yieldConflicts()
{
    for (const QString &path : conflicts())
        copyFile(m_saved, m_files, path);
    takeOutsideEdits();
}

Result<> GameDraft::save()
{
    QList<std::pair<QString, QByteArray>> written;
    QStringList removed;
    const QString articles = pathOf("articles");
    for (const QString &file : differences(m_files, m_saved)) {
        if (!GameFolder::isPlainName(m_id) || !GameFolder::isGameFile(file))
            return failure(Tr::tr("“%1” can't be the name of a game's file.").arg(m_id + u'/' + file));
        // A new article needs no search for its spelling, which would read the whole folder again.
        const bool isNewArticle = file.startsWith("articles/") && !m_saved.contains(file);
        if (m_files.contains(file))
            written.emplaceBack(isNewArticle ? articles + file.mid(file.indexOf(u'/')) : pathOf(file), m_files[file]);
        else
            removed << pathOf(file);
    }
    for (const auto &[path, bytes] : std::as_const(written))
        QDir().mkpath(QFileInfo(path).path());
    // A process may have only so many files open.
    constexpr qsizetype batch = 400;
    std::ranges::stable_partition(written, [&](const auto &file) { return file.first.startsWith(articles + u'/'); });
    while (written.size() > batch) {
        const qsizetype count = std::min(batch, written.size() - batch);
        if (const Result<> saved = writeFiles(written.first(count)); !saved)
            return saved;
        written.remove(0, count);
    }
    return writeFiles(written).and_then([&]() -> Result<> {
        for (const QString &path : std::as_const(removed)) {
            if (QFile file(path); file.exists() && !file.remove())
                return failure(atPlace(QDir::toNativeSeparators(path))(file.errorString()));
        }
        m_saved = m_files;
        return {};
    });
}

} // namespace fyrd
