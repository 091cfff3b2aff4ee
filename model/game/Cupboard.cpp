#include "model/game/Cupboard.h"

#include "GameFolder.h"
#include "model/base/Files.h"
#include "model/base/JsonReader.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace fyrd {

namespace {

constexpr auto cupboardFile = "cupboard.json";
constexpr std::array<std::pair<const char *, QMap<QString, int> Stock::*>, 3> shelves{
    {{"terrain", &Stock::terrain}, {"troops", &Stock::troops}, {"heroes", &Stock::heroes}}};

Cupboard readCupboard(JsonReader json)
{
    Cupboard cupboard;
    for (const auto &[key, shelf] : shelves) {
        if (!json.has(key))
            continue;
        JsonReader counts = json.object(key);
        for (const QString &id : counts.unread().keys())
            (cupboard.*shelf)[id.toLower()] = counts.integer(id, 0, Cupboard::most);
    }
    for (const QString &key : json.unread().keys())
        json.fail(key, JsonReader::mustBeOneOf({shelves[0].first, shelves[1].first, shelves[2].first}));
    return cupboard;
}

} // namespace

Cupboard Cupboard::load(const GameFolder &roots, const QString &game)
{
    const auto readGames = [&game](JsonReader &json) {
        Cupboard own;
        for (const QString &id : json.unread().keys()) {
            if (const Cupboard cupboard = readCupboard(json.object(id)); id.toLower() == game)
                own = cupboard;
        }
        return own;
    };
    return roots.readJson(cupboardFile, readGames).value(0);
}

Result<> Cupboard::save(const QString &houseRules, const QString &game) const
{
    QJsonObject own;
    for (const auto &[key, shelf] : shelves) {
        QJsonObject counts;
        for (const auto &[id, count] : (this->*shelf).asKeyValueRange())
            counts[id] = count;
        if (!counts.isEmpty())
            own[key] = counts;
    }

    const QString path = QDir(houseRules).filePath(cupboardFile);
    const Result<QJsonObject> before = QFile::exists(path) ? readFile(path).and_then([&](const QByteArray &bytes) {
        return parseJsonObject(bytes).map_error(atPlace(path));
    })
                                                           : QJsonObject();
    return before.and_then([&](QJsonObject games) {
        for (const QString &id : games.keys()) {
            if (id.toLower() == game)
                games.remove(id);
        }
        games[game] = own;
        QDir().mkpath(houseRules);
        return writeFile(path, QJsonDocument(games).toJson());
    });
}

} // namespace fyrd
