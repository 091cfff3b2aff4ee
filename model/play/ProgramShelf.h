#pragma once

#include "model/support/Result.h"

#include <QStringList>

namespace fyrd {

/// The dice programs that a user has saved: a folder of files, each called by its name.
class ProgramShelf {
public:
    explicit ProgramShelf(QString folder);

    QStringList names() const;
    /// \a wanted, made fit for a file, and with a number after it if that is taken.
    QString unusedName(const QString &wanted) const;

    Result<QString> read(const QString &name) const;
    Result<> write(const QString &name, const QString &source) const;
    Result<> rename(const QString &name, const QString &newName) const;
    Result<> remove(const QString &name) const;

private:
    QString pathOf(const QString &name) const { return m_folder + u'/' + name + ".dice"; }

    QString m_folder;
};

} // namespace fyrd
