#include "CampaignFile.h"

#include "CampaignRows.h"
#include "model/base/Files.h"
#include "model/base/Tr.h"
#include "model/table/Validation.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

namespace fyrd {

namespace {

constexpr int applicationId = 0x46797264; // "Fyrd"

CampaignStep newStep(const QString &title, const QStringList &chronicle, const Campaign &after)
{
    // The file keeps whole seconds.
    const QDateTime now = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC();
    return {Campaign::newId(), now, title, chronicle, after.warbands, after.battlesPlayed()};
}

/// SQLite would create a missing file instead of failing.
Result<> checkExists(const QString &path)
{
    return QFileInfo(path).isFile() ? Result<>() : failure(Tr::tr("there is no such file"));
}

/// Returns the version of the file's format.
Result<int> checkIsSoundCampaign(const Database &database)
{
    return database.value("PRAGMA application_id")
        .and_then([&](const QVariant &id) {
            return id.toInt() == applicationId ? database.versionUnder(campaignSchema())
                                               : failure(Tr::tr("it is not a Fyrd campaign"));
        })
        .and_then([&](int version) {
            return database.value("PRAGMA quick_check").and_then([&](const QVariant &verdict) {
                return version > 0 && verdict.toString() == "ok" ? Result<int>(version)
                                                                 : failure(Tr::tr("it is damaged"));
            });
        });
}

/// Reads an older file through a migrated copy, so that opening it neither changes it nor needs write access.
Result<CampaignHistory> readHistory(const Database &database, int version)
{
    // Closing the connection ends the transaction, which keeps the tables in step while they are read.
    if (version == campaignSchema().size())
        return database.run("BEGIN").and_then([&] { return readSteps(database); });
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(folder.errorString());
    return database.run("VACUUM INTO ?", {folder.filePath("copy")}).and_then([&] {
        const Database copy(folder.filePath("copy"));
        return copy.migrate(campaignSchema()).and_then([&] { return readSteps(copy); });
    });
}

Result<> bringUpToDate(const Database &database)
{
    return database.versionUnder(campaignSchema()).and_then([&](int version) {
        if (version == campaignSchema().size())
            return Result<>();
        // Reclaims the space that the old format took. A failure to do so is harmless.
        return database.migrate(campaignSchema()).map([&] { std::ignore = database.run("VACUUM"); });
    });
}

Result<> checkIds(const GameSystem &game, const QList<CampaignWarband> &warbands,
                  const QList<TroopDesign> &customTroops)
{
    QStringList ids;
    for (const CampaignWarband &warband : warbands) {
        ids << warband.id << idsOf(warband.units) << idsOf(warband.heroes);
        Unit everyone;
        for (const CampaignHero &hero : warband.heroes)
            everyone.heroes << Hero{hero.kind};
        if (Result<> known
            = validate(game, Warband{game.id(), {.faction = warband.faction, .units = {everyone}}, customTroops});
            !known)
            return known.map_error(atPlace(warband.name));
    }
    if (ids.removeDuplicates() > 0 || ids.contains(QString()))
        return failure(Tr::tr("it is damaged"));
    return {};
}

Result<const GameSystem *> gameOfHistory(const Systems &systems, const CampaignHistory &history)
{
    if (history.steps.isEmpty())
        return failure(Tr::tr("it is damaged"));
    return systems.game(history.present.system).and_then([&](const GameSystem *game) -> Result<const GameSystem *> {
        if (!game->campaignRules())
            return failure(Tr::tr("%1 has no campaigns").arg(game->catalogue().name));
        for (const CampaignStep &step : history.steps) {
            if (const Result<> known = checkIds(*game, step.warbands, history.present.customTroops); !known)
                return failure(known.error());
        }
        return game;
    });
}

} // namespace

CampaignFile::CampaignFile(QString path, const GameSystem &game, CampaignHistory history)
    : m_path(std::move(path))
    , m_game(&game)
    , m_history(std::move(history))
{
}

Result<CampaignFile> CampaignFile::create(const Systems &systems, const QString &path, const GameSystem &game,
                                          const QString &title)
{
    const QTemporaryDir folder;
    const QString draft = folder.filePath("draft");
    const auto makeDraft = [&] {
        const Database database(draft);
        return database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId))
            .and_then([&] { return database.migrate(campaignSchema()); })
            .and_then([&] { return insertStep(database, 0, newStep(title, {}, {}), {}, {game.id(), title}); });
    };
    if (!folder.isValid())
        return failure(folder.errorString());
    return makeDraft()
        .map_error(atPlace(QDir::toNativeSeparators(path)))
        .and_then([&] { return readFile(draft); })
        .and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); })
        .and_then([&] { return open(systems, path); });
}

Result<CampaignFile> CampaignFile::open(const Systems &systems, const QString &path)
{
    return checkExists(path)
        .and_then([&] {
            const Database database(path);
            return checkIsSoundCampaign(database).and_then(std::bind_front(readHistory, std::cref(database)));
        })
        .and_then([&](const CampaignHistory &history) {
            return gameOfHistory(systems, history).map([&](const GameSystem *game) {
                return CampaignFile(QFileInfo(path).absoluteFilePath(), *game, history);
            });
        })
        .map_error(atPlace(QDir::toNativeSeparators(path)));
}

Result<> CampaignFile::write(const std::function<Result<>(const Database &)> &change) const
{
    return checkExists(m_path)
        .and_then([&] {
            const Database database(m_path);
            const auto changeIfOurs = [&] {
                return database.value("SELECT id FROM steps ORDER BY step DESC LIMIT 1")
                    .and_then([&](const QVariant &last) {
                        return last.toString() == m_history.steps.last().id
                                   ? change(database)
                                   : failure(Tr::tr("something else has changed it; open it again"));
                    });
            };
            return bringUpToDate(database).and_then([&] { return database.transaction(changeIfOurs); });
        })
        .map_error(atPlace(QDir::toNativeSeparators(m_path)));
}

Result<> CampaignFile::commit(const QString &title, const Ledger &changed)
{
    const Campaign &after = changed.campaign();
    if (after == m_history.present)
        return {};
    const CampaignStep step = newStep(title, changed.chronicle(), after);
    const auto insert = [&](const Database &database) {
        return insertStep(database, m_history.steps.size(), step, m_history.present, after);
    };
    return write(insert).map([&] {
        m_history.steps << step;
        m_history.present = after;
    });
}

Result<> CampaignFile::takeBack()
{
    if (!canTakeBack())
        return failure(Tr::tr("There is nothing to take back."));
    CampaignHistory earlier;
    const auto remove = [&](const Database &database) {
        return deleteStep(database, m_history.steps.size() - 1)
            .and_then([&] { return readSteps(database); })
            .map([&](const CampaignHistory &left) { earlier = left; });
    };
    return write(remove).map([&] { m_history = earlier; });
}

} // namespace fyrd
