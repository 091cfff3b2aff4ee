#include "model/campaign/CampaignRows.h"

#include "model/support/Tr.h"

#include <QSqlRecord>

namespace fyrd {

namespace {

QStringList splitIds(const QVariant &value)
{
    return value.toString().split(u' ', Qt::SkipEmptyParts);
}

/// Reads or writes table after table, and keeps the first fault.
class Tables {
public:
    explicit Tables(const Database &database)
        : m_database(database)
    {
    }

    template<typename... Values>
    void insert(const QString &table, qsizetype step, const Values &...values)
    {
        const QString marks = QStringLiteral(", ?").repeated(sizeof...(values));
        if (m_fault.isEmpty())
            keep(m_database.run("INSERT INTO " + table + " VALUES(?" + marks + u')', {step, values...}));
    }

    /// \a read takes each row, in the order of writing, and returns whether it made sense.
    void forEachRow(const QString &table, const std::function<bool(const QSqlRecord &)> &read)
    {
        keep(m_database.select("SELECT * FROM " + table + " ORDER BY rowid").and_then([&](QSqlQuery rows) -> Result<> {
            while (m_fault.isEmpty() && rows.next()) {
                if (!read(rows.record()))
                    return failure(Tr::tr("it is damaged: a row of “%1” makes no sense").arg(table));
            }
            return {};
        }));
    }

    Result<> result() const { return m_fault.isEmpty() ? Result<>() : failure(m_fault); }

private:
    void keep(const Result<> &outcome)
    {
        if (!outcome && m_fault.isEmpty())
            m_fault = outcome.error();
    }

    const Database &m_database;
    QString m_fault;
};

bool readUnitRow(const QSqlRecord &row, CampaignStep &step)
{
    CampaignWarband *warband = findById(step.after.warbands, row.value("warband").toString());
    const int models = row.value("models").toInt();
    if (!warband || models < 1 || models > Unit::maxModels)
        return false;
    warband->units << CampaignUnit{row.value("id").toString(),    row.value("troop").toString(),
                                   row.value("name").toString(),  models,
                                   splitIds(row.value("skills")), row.value("fell").toBool()};
    return true;
}

bool readHeroRow(const QSqlRecord &row, CampaignStep &step)
{
    CampaignWarband *warband = findById(step.after.warbands, row.value("warband").toString());
    if (!warband)
        return false;
    warband->heroes << CampaignHero{row.value("id").toString(),           row.value("kind").toString(),
                                    row.value("name").toString(),         row.value("mounted").toBool(),
                                    splitIds(row.value("skills")),        row.value("unit").toString(),
                                    row.value("battles_to_miss").toInt(), row.value("captive").toBool(),
                                    row.value("captor").toString(),       row.value("fell").toBool()};
    return warband->heroes.last().battlesToMiss >= 0;
}

bool readWarbandRow(const QSqlRecord &row, CampaignStep &step)
{
    const qint64 treasury = row.value("treasury").toLongLong();
    step.after.warbands << CampaignWarband{row.value("id").toString(), row.value("name").toString(),
                                           row.value("faction").toString(), int(treasury),
                                           splitIds(row.value("skills"))};
    return treasury >= -CampaignWarband::maxTreasury && treasury <= CampaignWarband::maxTreasury;
}

bool readBattleRow(const QSqlRecord &row, CampaignStep &step)
{
    const std::optional<BattleResult> result = battleResultIds.parse(row.value("result").toString());
    step.after.battles << CampaignBattle{row.value("id").toString(),       row.value("title").toString(),
                                         row.value("setup").toString(),    row.value("attacker").toString(),
                                         row.value("defender").toString(), result.value_or(BattleResult::Planned)};
    return result.has_value();
}

bool readTroopRow(const QSqlRecord &row, CampaignStep &step)
{
    step.after.customTroops << TroopDesign{row.value("id").toString(), row.value("name").toString(),
                                           row.value("tier").toString(), splitIds(row.value("talents"))};
    return true;
}

bool readChronicleRow(const QSqlRecord &row, CampaignStep &step)
{
    step.chronicle << row.value("text").toString();
    return true;
}

using RowReader = bool (*)(const QSqlRecord &, CampaignStep &);
/// Warbands come before what belongs to them.
constexpr std::array<std::pair<const char *, RowReader>, 6> stepTables{{{"chronicle", readChronicleRow},
                                                                        {"troops", readTroopRow},
                                                                        {"warbands", readWarbandRow},
                                                                        {"units", readUnitRow},
                                                                        {"heroes", readHeroRow},
                                                                        {"battles", readBattleRow}}};

} // namespace

Migrations campaignSchema()
{
    const QString first = R"(
        CREATE TABLE steps(step INTEGER PRIMARY KEY, id TEXT, made_at TEXT, title TEXT, system TEXT, campaign TEXT);
        CREATE TABLE chronicle(step INTEGER, text TEXT);
        CREATE TABLE troops(step INTEGER, id TEXT, name TEXT, tier TEXT, talents TEXT);
        CREATE TABLE warbands(step INTEGER, id TEXT, name TEXT, faction TEXT, treasury INTEGER, skills TEXT);
        CREATE TABLE units(step INTEGER, id TEXT, warband TEXT, troop TEXT, name TEXT, models INTEGER, skills TEXT,
            fell INTEGER);
        CREATE TABLE heroes(step INTEGER, id TEXT, warband TEXT, kind TEXT, name TEXT, mounted INTEGER, skills TEXT,
            unit TEXT, battles_to_miss INTEGER, captive INTEGER, captor TEXT, fell INTEGER);
        CREATE TABLE battles(step INTEGER, id TEXT, title TEXT, setup TEXT, attacker TEXT, defender TEXT, result TEXT))";
    return {first.split(u';')};
}

Result<CampaignHistory> readSteps(const Database &database)
{
    CampaignHistory history;
    Tables tables(database);
    tables.forEachRow("steps", [&](const QSqlRecord &row) {
        history << CampaignStep{row.value("id").toString(),
                                QDateTime::fromString(row.value("made_at").toString(), Qt::ISODate),
                                row.value("title").toString(),
                                {},
                                {row.value("system").toString(), row.value("campaign").toString()}};
        return row.value("step").toLongLong() == history.size() - 1;
    });
    for (const auto &[table, read] : stepTables) {
        tables.forEachRow(table, [&history, read = read](const QSqlRecord &row) {
            const qint64 number = row.value("step").toLongLong();
            return number >= 0 && number < history.size() && read(row, history[number]);
        });
    }
    return tables.result().map([&] { return history; });
}

Result<> insertStep(const Database &database, qsizetype number, const CampaignStep &step)
{
    const Campaign &campaign = step.after;
    Tables tables(database);
    tables.insert("steps", number, step.id, step.madeAt.toString(Qt::ISODate), step.title, campaign.system,
                  campaign.title);
    for (const QString &line : step.chronicle)
        tables.insert("chronicle", number, line);
    for (const TroopDesign &troop : campaign.customTroops)
        tables.insert("troops", number, troop.id, troop.name, troop.tier, troop.talents.join(u' '));
    for (const CampaignWarband &warband : campaign.warbands) {
        tables.insert("warbands", number, warband.id, warband.name, warband.faction, warband.treasury,
                      warband.skills.join(u' '));
        for (const CampaignUnit &unit : warband.units)
            tables.insert("units", number, unit.id, warband.id, unit.troop, unit.name, unit.models,
                          unit.skills.join(u' '), unit.fell);
        for (const CampaignHero &hero : warband.heroes)
            tables.insert("heroes", number, hero.id, warband.id, hero.kind, hero.name, hero.mounted,
                          hero.skills.join(u' '), hero.unit, hero.battlesToMiss, hero.captive, hero.captor, hero.fell);
    }
    for (const CampaignBattle &battle : campaign.battles)
        tables.insert("battles", number, battle.id, battle.title, battle.setup, battle.attacker, battle.defender,
                      battleResultIds(battle.result));
    return tables.result();
}

Result<> deleteStep(const Database &database, qsizetype number)
{
    Result<> result = database.run("DELETE FROM steps WHERE step = ?", {number});
    for (const auto &entry : stepTables)
        result = result.and_then(
            [&] { return database.run(QStringLiteral("DELETE FROM %1 WHERE step = ?").arg(entry.first), {number}); });
    return result;
}

} // namespace fyrd
