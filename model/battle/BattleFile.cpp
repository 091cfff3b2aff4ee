#include "BattleFile.h"

#include "AccountJson.h"
#include "ReplyJson.h"
#include "model/scenario/ScenarioFile.h"
#include "model/support/Files.h"
#include "model/support/JsonWriter.h"
#include "model/support/Tr.h"

#include <QDir>
#include <QJsonDocument>

namespace fyrd {

namespace {

constexpr auto journalKey = "journal";
constexpr int mostSteps = 1'000'000;

QJsonObject jsonOf(const Seating &seating)
{
    JsonWriter json({});
    for (const Role role : {Role::Attacker, Role::Defender}) {
        if (seating.commanders[role])
            json.set(roleIds(role), commanderIds(*seating.commanders[role]));
    }
    return json.flag("typesDice", seating.typesDice)
        .flag("asksMinorChoices", seating.asksMinorChoices)
        .flag("waitsForPlayers", seating.waitsForPlayers)
        .set("seed", qint64(seating.seed))
        .object();
}

Seating readSeating(JsonReader json)
{
    return {{json.optionalChoice("attacker", commanderIds), json.optionalChoice("defender", commanderIds)},
            json.flag("typesDice"),
            json.flag("asksMinorChoices"),
            json.flag("waitsForPlayers"),
            quint32(json.number("seed", {0, std::numeric_limits<quint32>::max()}))};
}

QJsonObject jsonOf(const Journal &journal)
{
    JsonWriter json({});
    json.set("version", Journal::version).set("opening", journal.opening).set("present", journal.present);
    if (journal.seating) {
        json.set("referee", jsonOf(*journal.seating)).list("steps", journal.replies, [](const QList<Reply> &replies) {
            return JsonWriter({}).list("replies", replies, jsonOfReply).object();
        });
    } else {
        json.list("steps", journal.tracked,
                  [](const TrackedStep &step) { return QJsonObject{{"text", step.text}, {"changes", step.changes}}; });
    }
    if (const std::optional<Epilogue> &epilogue = journal.epilogue) {
        json.set("epilogue", JsonWriter(jsonOfAccount(epilogue->account))
                                 .set("endedAt", epilogue->endedAt.toUTC().toString(Qt::ISODateWithMs))
                                 .flag("decided", epilogue->isDecided)
                                 .flag("aftermath", epilogue->hasAftermath)
                                 .object());
    }
    return json.object();
}

Journal readJournal(JsonReader json, const Scenario &table)
{
    if (json.integer("version", 1, std::numeric_limits<int>::max()) > Journal::version)
        json.fail("version", Tr::tr("is of a later Fyrd than this one"));
    Journal journal{.opening = json.object("opening").unread(), .present = json.integer("present", 0, mostSteps)};
    if (json.has("referee")) {
        journal.seating = readSeating(json.object("referee"));
        journal.replies = json.list(
            "steps", [](JsonReader &step) { return step.list("replies", readReply, mostSteps); }, mostSteps);
    } else {
        journal.tracked = json.list(
            "steps", [](JsonReader &step) { return TrackedStep{step.text("text"), step.object("changes").unread()}; },
            mostSteps);
    }
    if (json.has("epilogue")) {
        JsonReader epilogue = json.object("epilogue");
        journal.epilogue = {QDateTime::fromString(epilogue.text("endedAt"), Qt::ISODateWithMs),
                            readAccount(epilogue, table), epilogue.flag("decided"), epilogue.flag("aftermath")};
    }
    return journal;
}

QByteArray bytesOf(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

Result<BattleFile> readBattleFile(const Systems &systems, const QString &path)
{
    return systems.openScenario(path).map([&](Scenario table) {
        const QJsonValue json = table.unknownKeys.take(journalKey);
        table.pricesWhenSaved = {};
        const auto read = [&](JsonReader &root) {
            return root.has(journalKey) ? std::optional(readJournal(root.object(journalKey), table)) : std::nullopt;
        };
        return BattleFile{
            table,
            JsonReader::read(bytesOf({{journalKey, json}}), read).map_error(atPlace(QDir::toNativeSeparators(path)))};
    });
}

Result<> writeBattleFile(const QString &path, const Scenario &table, const Journal &journal)
{
    QJsonObject json = jsonOf(table);
    json[journalKey] = jsonOf(journal);
    const QByteArray bytes = bytesOf(json);
    if (bytes.size() <= maxFileSize)
        return writeFile(path, bytes);
    // A file that could never be read again would lose the table too.
    return writeFile(path, serialise(table)).and_then([]() -> Result<> {
        return failure(Tr::tr("Its history is too long to store, so only the table as it stands was saved."));
    });
}

QJsonObject jsonOf(const Scenario &scenario)
{
    return QJsonDocument::fromJson(serialise(scenario)).object();
}

Result<Scenario> scenarioOf(const Systems &systems, const QJsonObject &json)
{
    return systems.readScenario(bytesOf(json));
}

} // namespace fyrd
