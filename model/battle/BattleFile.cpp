#include "BattleFile.h"

#include "model/base/Files.h"
#include "model/base/JsonReader.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QJsonDocument>

namespace fyrd {

namespace {

constexpr auto journalKey = "journal";

QByteArray bytesOf(QJsonObject table, const QJsonObject &journal)
{
    table[journalKey] = journal;
    return QJsonDocument(table).toJson(QJsonDocument::Compact);
}

Result<> readJournalInto(BattleFile &file, const Systems &systems, const QJsonObject &json)
{
    return Journal::read(json, file.table).and_then([&](const Journal &journal) {
        return scenarioOf(systems, journal.opening).and_then([&](const Scenario &opening) -> Result<> {
            if (!keepsUnitsOf(opening, file.table))
                return failure(Tr::tr("its journal is of another battle"));
            file.journal = journal;
            file.opening = opening;
            return {};
        });
    });
}

} // namespace

Result<BattleFile> BattleFile::read(const Systems &systems, const QString &path)
{
    const auto inFile = atPlace(QDir::toNativeSeparators(path));
    const auto fileOf = [&](QJsonObject json) {
        const QJsonValue journal = json.take(journalKey);
        return scenarioOf(systems, json).map([&](Scenario table) {
            table.pricesWhenSaved = {};
            BattleFile file{table, json};
            if (const Result<> read
                = journal.isUndefined() ? Result<>() : readJournalInto(file, systems, journal.toObject());
                !read)
                file.journal = failure(inFile(read.error()));
            return file;
        });
    };
    return readFile(path).and_then(
        [&](const QByteArray &bytes) { return parseJsonObject(bytes).and_then(fileOf).map_error(inFile); });
}

QByteArray bytesOfBattle(const Journal &journal)
{
    const QJsonObject &table = journal.presentStep().table;
    if (const QByteArray bytes = bytesOf(table, journal.toJson()); bytes.size() <= maxFileSize)
        return bytes;
    Journal::Step last = journal.presentStep();
    last.replies.clear();
    last.news = journal.account();
    last.news.events = last.news.events.last(std::min<qsizetype>(1, last.news.events.size()));
    Journal brief(journal.opening, journal.seating, {last});
    brief.epilogue = journal.epilogue;
    brief.counting = journal.counting;
    return bytesOf(table, brief.toJson());
}

Result<> noteAftermathIn(const QString &path)
{
    return readFile(path).and_then(parseJsonObject).and_then([&](const QJsonObject &file) {
        QJsonObject journal = file[journalKey].toObject();
        QJsonObject epilogue = journal["epilogue"].toObject();
        epilogue["aftermath"] = true;
        journal["epilogue"] = epilogue;
        return writeFile(path, bytesOf(file, journal));
    });
}

} // namespace fyrd
