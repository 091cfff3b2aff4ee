#include "Database.h"

#include <QSqlError>
#include <QUuid>

namespace fyrd {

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
        return failure(m_connection.lastError().databaseText());
    QSqlQuery query = prepare(sql);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (query.lastError().isValid() || !query.exec())
        return failure(query.lastError().databaseText());
    return query;
}

Result<> Database::run(const QString &sql, const QVariantList &values) const
{
    return select(sql, values).map([](const QSqlQuery &) {});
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
