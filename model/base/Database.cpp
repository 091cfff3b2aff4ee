#include "Database.h"

#include "model/base/Tr.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QSqlError>
#include <QStringLiteral>
#include <QUuid>

namespace fyrd {

namespace {

QString describeError(const QSqlError &error)
{
    // SQLite's primary result codes.
    enum Code {
        BadStatement = 1,
        Busy = 5,
        Locked = 6,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CantOpen = 14,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case BadStatement: return Tr::tr("it is damaged (%1)").arg(error.databaseText());
    case InputOutput: return Tr::tr("the disk has failed, or is full");
    case Busy:
    case Locked: return Tr::tr("another program has locked it");
    case ReadOnly: return Tr::tr("it is read-only");
    case Corrupt: return Tr::tr("it is damaged");
    case Full: return Tr::tr("the disk is full");
    case CantOpen: return Tr::tr("it can't be opened");
    case NotADatabase: return Tr::tr("it is not a database, but some other kind of file");
    default: return error.databaseText();
    }
}

QStringList tablesMadeBy(const Migrations &migrations)
{
    static const QRegularExpression creation(R"(CREATE TABLE (?:IF NOT EXISTS )?(\w+))");
    QStringList tables;
    for (const QStringList &statements : migrations) {
        for (const QRegularExpressionMatch &match : creation.globalMatch(statements.join(u';')))
            tables << match.captured(1);
    }
    return tables;
}

} // namespace

Database::Database(const QString &path)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=1000");
    m_connection.open();
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::prepare(const QString &sql) const
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    query.prepare(sql);
    return query;
}

Result<QSqlQuery> Database::select(const QString &sql, const QVariantList &values) const
{
    if (!m_connection.isOpen())
        return failure(describeError(m_connection.lastError()));
    QSqlQuery query = prepare(sql);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (query.lastError().isValid() || !query.exec())
        return failure(describeError(query.lastError()));
    return query;
}

Result<> Database::run(const QString &sql, const QVariantList &values) const
{
    return select(sql, values).map([](const QSqlQuery &) {});
}

Result<QVariant> Database::value(const QString &sql) const
{
    return select(sql).map([](QSqlQuery row) { return row.next() ? row.value(0) : QVariant(); });
}

Result<int> Database::versionUnder(const Migrations &migrations) const
{
    const Result<int> version = value("PRAGMA user_version").map([](const QVariant &stored) { return stored.toInt(); });
    if (version && *version < 0)
        return failure(Tr::tr("it is damaged: no Fyrd writes version %1").arg(*version));
    if (version && *version > migrations.size())
        return failure(Tr::tr("it was written by a newer Fyrd: its version is %1, and this one reads up to %2")
                           .arg(*version)
                           .arg(migrations.size()));

    // Views, triggers and virtual tables are programs, which might never end. None of them has a page of its own.
    return select("SELECT tbl_name FROM sqlite_master WHERE type != 'index' AND ifnull(rootpage, 0) = 0")
        .and_then([&](QSqlQuery programs) -> Result<int> {
            const QStringList own = tablesMadeBy(migrations);
            while (programs.next()) {
                if (const QString name = programs.value(0).toString(); own.contains(name, Qt::CaseInsensitive))
                    return failure(Tr::tr("it is damaged: “%1” is not a plain table").arg(name));
            }
            return version;
        });
}

Result<> Database::migrate(const Migrations &migrations) const
{
    const auto runFrom = [&](int version) {
        Result<> result;
        for (const QStringList &statements : migrations.mid(version)) {
            for (const QString &sql : statements)
                result = result.and_then([&] { return run(sql); });
        }
        return result.and_then([&] { return run(QStringLiteral("PRAGMA user_version = %1").arg(migrations.size())); });
    };
    return versionUnder(migrations).and_then([&](int version) -> Result<> {
        if (version == migrations.size())
            return {};
        // The version is read again under the lock, in case another Fyrd has just done the same.
        return transaction([&] { return versionUnder(migrations).and_then(runFrom); });
    });
}

Result<> Database::transaction(const std::function<Result<>()> &work) const
{
    return run("BEGIN IMMEDIATE").and_then([&] {
        Result<> result = work().and_then([&] { return run("COMMIT"); });
        if (!result)
            run("ROLLBACK");
        return result;
    });
}

} // namespace fyrd
