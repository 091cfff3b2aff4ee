#pragma once

#include "model/base/Database.h"
#include "model/base/Result.h"

#include <QJsonObject>
#include <QStringList>

namespace fyrd {

/// What has been rolled, and what each play aid and roll table remembers, in one SQLite file. Several windows may
/// share it. A file that can't be used reads as empty, and each change fails with the reason.
class DiceLog {
public:
    explicit DiceLog(const QString &path);

    /// The oldest first.
    QStringList entries() const;
    Result<> add(const QStringList &entries);
    Result<> clear();

    /// \a owner is like "solo/aid/blinds".
    QJsonObject memoryOf(const QString &owner) const;
    Result<> setMemory(const QString &owner, const QJsonObject &memory);
    /// Writes out in the log what each aid remembered that has since moved to the Battle page, and forgets it.
    Result<> logRetiredAids();

private:
    Result<QSqlQuery> select(const QString &sql, const QVariantList &values = {}) const;
    Result<> change(const std::function<Result<>()> &work);

    QString m_path;
    Database m_database;
    Result<> m_usable;
};

} // namespace fyrd
