#include "model/campaign/CampaignFile.h"

#include "model/campaign/CampaignRows.h"
#include "model/support/Files.h"
#include "model/support/Tr.h"
#include "model/systems/Validation.h"

#include <QDir>
#include <QTemporaryDir>

namespace fyrd {

namespace {

constexpr int applicationId = 0x46797264; // "Fyrd"

CampaignStep newStep(const QString &title, const QStringList &chronicle, const Campaign &after)
{
    return {Campaign::newId(), QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch(), Qt::UTC), title,
            chronicle, after};
}

/// SQLite would make a file that isn't there.
Result<> checkExists(const QString &path)
{
    return QFileInfo(path).isFile() ? Result<>() : failure(Tr::tr("there is no such file"));
}

Result<> checkIsSoundCampaign(const Database &database)
{
    return database.value("PRAGMA application_id")
        .and_then([&](const QVariant &id) {
            return id.toInt() == applicationId ? database.value("PRAGMA quick_check")
                                               : failure(Tr::tr("it is not a Fyrd campaign"));
        })
        .and_then([](const QVariant &verdict) {
            return verdict.toString() == "ok" ? Result<>() : failure(Tr::tr("it is damaged"));
        });
}

Result<> checkIds(const GameSystem &game, const Campaign &campaign)
{
    QStringList ids;
    for (const CampaignWarband &warband : campaign.warbands) {
        ids << warband.id << idsOf(warband.units) << idsOf(warband.heroes);
        Unit everyone;
        for (const CampaignHero &hero : warband.heroes)
            everyone.heroes << Hero{hero.kind};
        if (Result<> known = validate(
                game,
                Warband{campaign.system, {.faction = warband.faction, .units = {everyone}}, campaign.customTroops});
            !known)
            return known.map_error(atPlace(warband.name));
    }
    if (ids.removeDuplicates() > 0 || ids.contains(QString()))
        return failure(Tr::tr("it is damaged"));
    return {};
}

Result<const GameSystem *> gameOfHistory(const Systems &systems, const CampaignHistory &history)
{
    if (history.isEmpty())
        return failure(Tr::tr("it is damaged"));
    return systems.game(history.first().after.system)
        .and_then([&](const GameSystem *game) -> Result<const GameSystem *> {
            if (!game->campaignRules())
                return failure(Tr::tr("%1 has no campaigns").arg(game->catalogue().name));
            for (const CampaignStep &step : history) {
                if (const Result<> known = checkIds(*game, step.after); !known)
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
            .and_then([&] { return insertStep(database, 0, newStep(title, {}, {game.id(), title})); });
    };
    return makeDraft()
        .and_then([&] { return readFile(draft); })
        .and_then([&](const QByteArray &bytes) { return writeFile(path, bytes); })
        .and_then([&] { return open(systems, path); });
}

Result<CampaignFile> CampaignFile::open(const Systems &systems, const QString &path)
{
    return checkExists(path)
        .and_then([&] {
            const Database database(path);
            // Closing the connection ends the transaction, which keeps the tables in step while they are read.
            return checkIsSoundCampaign(database)
                .and_then([&] { return database.migrate(campaignSchema()); })
                .and_then([&] { return database.run("BEGIN"); })
                .and_then([&] { return readSteps(database); });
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
            return database.transaction([&] {
                return database.value("SELECT id FROM steps ORDER BY step DESC LIMIT 1")
                    .and_then([&](const QVariant &last) {
                        return last.toString() == m_history.last().id
                                   ? change(database)
                                   : failure(Tr::tr("something else has changed it; open it again"));
                    });
            });
        })
        .map_error(atPlace(QDir::toNativeSeparators(m_path)));
}

Result<> CampaignFile::commit(const QString &title, const Ledger &changed)
{
    if (changed.campaign() == m_history.last().after)
        return {};
    const CampaignStep step = newStep(title, changed.chronicle(), changed.campaign());
    return write([&](const Database &database) { return insertStep(database, m_history.size(), step); }).map([&] {
        m_history << step;
    });
}

Result<> CampaignFile::takeBack()
{
    if (!canTakeBack())
        return failure(Tr::tr("There is nothing to take back."));
    return write([&](const Database &database) { return deleteStep(database, m_history.size() - 1); }).map([&] {
        m_history.removeLast();
    });
}

} // namespace fyrd
