#include "CampaignRows.h"

#include "model/base/Tr.h"

#include <QDateTime>
#include <QHash>
#include <QSqlRecord>
#include <QStringLiteral>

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
        run("INSERT INTO " + table + " VALUES(?" + marks + u')', {step, values...});
    }

    void run(const QString &sql, const QVariantList &values)
    {
        if (m_fault.isEmpty())
            keep(m_database.run(sql, values));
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
    CampaignWarband *warband = findById(step.warbands, row.value("warband").toString());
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
    CampaignWarband *warband = findById(step.warbands, row.value("warband").toString());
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
    step.warbands << CampaignWarband{row.value("id").toString(), row.value("name").toString(),
                                     row.value("faction").toString(), int(treasury), splitIds(row.value("skills"))};
    step.warbands.last().customTroops = splitIds(row.value("troops"));
    const QString rival = row.value("rival").toString();
    step.warbands.last().rival = commanderIds.parse(rival);
    return (rival.isEmpty() || step.warbands.last().rival) && treasury >= -CampaignWarband::maxTreasury
           && treasury <= CampaignWarband::maxTreasury;
}

bool readChronicleRow(const QSqlRecord &row, CampaignStep &step)
{
    step.chronicle << row.value("text").toString();
    return true;
}

using RowReader = bool (*)(const QSqlRecord &, CampaignStep &);
/// Warbands come before what belongs to them.
constexpr std::array<std::pair<const char *, RowReader>, 4> stepTables{
    {{"chronicle", readChronicleRow}, {"warbands", readWarbandRow}, {"units", readUnitRow}, {"heroes", readHeroRow}}};

/// The step that a row belongs to, or null.
CampaignStep *stepOf(const QSqlRecord &row, CampaignHistory &history)
{
    const qint64 number = row.value("step").toLongLong();
    return number >= 0 && number < history.steps.size() ? &history.steps[number] : nullptr;
}

void readBattles(Tables &tables, CampaignHistory &history)
{
    tables.forEachRow("battles", [&](const QSqlRecord &row) {
        const std::optional<BattleResult> result = battleResultIds.parse(row.value("result").toString());
        CampaignStep *step = stepOf(row, history);
        if (!result || !step)
            return false;
        const CampaignBattle battle{row.value("id").toString(),       row.value("title").toString(),
                                    row.value("setup").toString(),    row.value("attacker").toString(),
                                    row.value("defender").toString(), *result};
        step->battlesPlayed += battle.isPlayed() ? 1 : 0;
        if (row.isNull("removed"))
            history.present.battles << battle;
        return true;
    });
    for (qsizetype i = 1; i < history.steps.size(); ++i)
        history.steps[i].battlesPlayed += history.steps[i - 1].battlesPlayed;
    std::ranges::stable_partition(history.present.battles, &CampaignBattle::isPlayed);
}

void writeBattles(Tables &tables, qsizetype number, const Campaign &before, const Campaign &after)
{
    QHash<QString, CampaignBattle> gone;
    for (const CampaignBattle &battle : before.battles)
        gone.insert(battle.id, battle);
    QList<CampaignBattle> added;
    for (const CampaignBattle &battle : after.battles) {
        if (gone.value(battle.id) == battle)
            gone.remove(battle.id);
        else
            added << battle;
    }
    for (const CampaignBattle &battle : std::as_const(gone))
        tables.run("UPDATE battles SET removed = ? WHERE id = ? AND removed IS NULL", {number, battle.id});
    for (const CampaignBattle &battle : std::as_const(added))
        tables.insert("battles", number, battle.id, battle.title, battle.setup, battle.attacker, battle.defender,
                      battleResultIds(battle.result), QVariant());
}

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
    // A battle had a row in every step. It keeps its first, which now names the step that removed it, if one did.
    // A warband is taken to have brought the custom troops that it has ever had a unit of.
    const QString second = R"(
        ALTER TABLE battles RENAME TO copies;
        CREATE TABLE battles(step INTEGER, id TEXT, title TEXT, setup TEXT, attacker TEXT, defender TEXT, result TEXT,
                             removed INTEGER);
        INSERT INTO battles
            SELECT min(step), id, title, setup, attacker, defender, result,
                   nullif(max(step) + 1, (SELECT count(*) FROM steps))
            FROM copies GROUP BY id, title, setup, attacker, defender, result ORDER BY min(rowid);
        DROP TABLE copies;
        ALTER TABLE warbands ADD COLUMN troops TEXT;
        UPDATE warbands SET troops = brought.troops
            FROM (SELECT warband, replace(group_concat(DISTINCT troop), ',', ' ') AS troops FROM units
                  WHERE troop IN (SELECT id FROM troops) GROUP BY warband) AS brought
            WHERE brought.warband = warbands.id)";
    return {first.split(u';'), second.split(u';'), {"ALTER TABLE warbands ADD COLUMN rival TEXT"}};
}

Result<CampaignHistory> readSteps(const Database &database)
{
    CampaignHistory history;
    Campaign &present = history.present;
    Tables tables(database);
    tables.forEachRow("steps", [&](const QSqlRecord &row) {
        history.steps << CampaignStep{row.value("id").toString(),
                                      QDateTime::fromString(row.value("made_at").toString(), Qt::ISODate),
                                      row.value("title").toString()};
        present.system = row.value("system").toString();
        present.title = row.value("campaign").toString();
        return row.value("step").toLongLong() == history.steps.size() - 1;
    });
    for (const auto &[table, read] : stepTables) {
        tables.forEachRow(table, [&history, read = read](const QSqlRecord &row) {
            CampaignStep *step = stepOf(row, history);
            return step && read(row, *step);
        });
    }
    tables.forEachRow("troops", [&](const QSqlRecord &row) {
        const CampaignStep *step = stepOf(row, history);
        if (step && step == &history.steps.last())
            present.customTroops << TroopDesign{row.value("id").toString(), row.value("name").toString(),
                                                row.value("tier").toString(), splitIds(row.value("talents"))};
        return step != nullptr;
    });
    readBattles(tables, history);
    if (!history.steps.isEmpty())
        present.warbands = history.steps.last().warbands;
    return tables.result().map([&] { return history; });
}

Result<> insertStep(const Database &database, qsizetype number, const CampaignStep &step, const Campaign &before,
                    const Campaign &after)
{
    Tables tables(database);
    tables.insert("steps", number, step.id, step.madeAt.toString(Qt::ISODate), step.title, after.system, after.title);
    for (const QString &line : step.chronicle)
        tables.insert("chronicle", number, line);
    for (const TroopDesign &troop : after.customTroops)
        tables.insert("troops", number, troop.id, troop.name, troop.tier, troop.talents.join(u' '));
    for (const CampaignWarband &warband : after.warbands) {
        tables.insert("warbands", number, warband.id, warband.name, warband.faction, warband.treasury,
                      warband.skills.join(u' '), warband.customTroops.join(u' '),
                      warband.rival ? commanderIds(*warband.rival) : QString());
        for (const CampaignUnit &unit : warband.units)
            tables.insert("units", number, unit.id, warband.id, unit.troop, unit.name, unit.models,
                          unit.skills.join(u' '), unit.fell);
        for (const CampaignHero &hero : warband.heroes)
            tables.insert("heroes", number, hero.id, warband.id, hero.kind, hero.name, hero.mounted,
                          hero.skills.join(u' '), hero.unit, hero.battlesToMiss, hero.captive, hero.captor, hero.fell);
    }
    writeBattles(tables, number, before, after);
    return tables.result();
}

Result<> deleteStep(const Database &database, qsizetype number)
{
    Tables tables(database);
    for (const char *table : {"steps", "chronicle", "troops", "warbands", "units", "heroes", "battles"})
        tables.run(QStringLiteral("DELETE FROM %1 WHERE step = ?").arg(table), {number});
    tables.run("UPDATE battles SET removed = NULL WHERE removed = ?", {number});
    return tables.result();
}

} // namespace fyrd
