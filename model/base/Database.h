#pragma once

#include "model/base/Result.h"

#include <QList>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QStringList>
#include <QVariant>
#include <QVariantList>

#include <functional>

namespace fyrd {

/// The statements that take a schema from version 0 to 1, from 1 to 2, and so on.
using Migrations = QList<QStringList>;

/// One SQLite connection, closed with this object. Destroy its queries first.
class Database {
public:
    static constexpr auto inMemory = ":memory:";

    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery prepare(const QString &sql) const;
    /// Binds \a values to the statement's question marks. The query is left before its first row.
    Result<QSqlQuery> select(const QString &sql, const QVariantList &values = {}) const;
    Result<> run(const QString &sql, const QVariantList &values = {}) const;
    /// The first cell of the first row.
    Result<QVariant> value(const QString &sql) const;
    /// The schema's version, unless the file is newer than \a migrations, or its tables aren't plain tables.
    Result<int> versionUnder(const Migrations &migrations) const;
    /// Brings a schema that versionUnder() accepts up to date, in one transaction.
    Result<> migrate(const Migrations &migrations) const;
    /// Commits if \a work succeeds, and otherwise rolls back.
    Result<> transaction(const std::function<Result<>()> &work) const;

private:
    QSqlDatabase m_connection;
};

} // namespace fyrd
