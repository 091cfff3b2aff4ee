#pragma once

#include "model/support/Result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace fyrd {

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
    /// Commits if \a work succeeds, and otherwise rolls back.
    Result<> transaction(const std::function<Result<>()> &work) const;

private:
    QSqlDatabase m_connection;
};

} // namespace fyrd
