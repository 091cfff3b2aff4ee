#include "DiceLog.h"

#include "model/base/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace fyrd {

DiceLog::DiceLog(const QString &path)
    : m_path(path)
    , m_database(path)
    , m_usable(m_database.migrate({{"CREATE TABLE log(text TEXT NOT NULL)",
                                    "CREATE TABLE memories(owner TEXT PRIMARY KEY, json TEXT NOT NULL)"}}))
{
}

QStringList DiceLog::entries() const
{
    QStringList found;
    for (auto rows = select("SELECT text FROM log ORDER BY rowid"); rows && rows->next();)
        found << rows->value(0).toString();
    return found;
}

Result<> DiceLog::add(const QStringList &entries)
{
    return change([&] {
        Result<> result;
        for (const QString &entry : entries)
            result = result.and_then([&] { return m_database.run("INSERT INTO log VALUES(?)", {entry}); });
        return result;
    });
}

Result<> DiceLog::clear()
{
    return change([&] { return m_database.run("DELETE FROM log"); });
}

QJsonObject DiceLog::memoryOf(const QString &owner) const
{
    auto rows = select("SELECT json FROM memories WHERE owner = ?", {owner});
    return rows && rows->next() ? QJsonDocument::fromJson(rows->value(0).toByteArray()).object() : QJsonObject();
}

Result<> DiceLog::setMemory(const QString &owner, const QJsonObject &memory)
{
    const QString json = QJsonDocument(memory).toJson(QJsonDocument::Compact);
    return change([&] { return m_database.run("REPLACE INTO memories VALUES(?, ?)", {owner, json}); });
}

Result<> DiceLog::logRetiredAids()
{
    const QList<std::pair<QString, QString>> aids{{"blinds", Tr::tr("Blinds and the deck")},
                                                  {"ambush-points", Tr::tr("Ambush points")},
                                                  {"herd", Tr::tr("The herd")},
                                                  {"tokens", Tr::tr("Token draw")},
                                                  {"town-force", Tr::tr("The town force")},
                                                  {"flank-march", Tr::tr("The flank march")},
                                                  {"forest", Tr::tr("The forest path")},
                                                  {"challenge", Tr::tr("Challenge")}};
    Result<> result;
    for (const auto &[id, name] : aids) {
        const QString owner = "solo/aid/" + id;
        const QJsonObject state = memoryOf(owner).value("state").toObject();
        if (state.isEmpty())
            continue;
        QStringList lines{name, Tr::tr("The Battle page now runs this on the map. This is how it last stood here:")};
        for (const QString &key : state.keys())
            lines << key + ": "
                         + QString(QJsonDocument(QJsonArray{state[key]}).toJson(QJsonDocument::Compact))
                               .remove(QRegularExpression(R"([][{}"])"));
        result = result.and_then([&] {
            return change([&] {
                return m_database.run("INSERT INTO log VALUES(?)", {lines.join(u'\n')}).and_then([&] {
                    return m_database.run("DELETE FROM memories WHERE owner = ?", {owner});
                });
            });
        });
    }
    return result;
}

Result<QSqlQuery> DiceLog::select(const QString &sql, const QVariantList &values) const
{
    return m_usable.and_then([&] { return m_database.select(sql, values); });
}

Result<> DiceLog::change(const std::function<Result<>()> &work)
{
    return m_usable.and_then([&] { return m_database.transaction(work); })
        .map_error(atPlace(QDir::toNativeSeparators(m_path)));
}

} // namespace fyrd
