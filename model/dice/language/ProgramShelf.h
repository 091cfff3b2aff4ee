#pragma once

#include "model/base/Result.h"

#include <QHash>
#include <QMap>
#include <QStringList>

namespace fyrd {

/// The dice programs that a user has saved: a folder of files, each called by its name. A change stays on the shelf
/// until it can be written, and is never written over a change that something else has made.
class ProgramShelf {
public:
    struct Saving {
        /// The new name of each changed program whose file something else had changed too.
        QMap<QString, QString> setApart;
        Result<> result; ///< The first failure, if any.
    };

    explicit ProgramShelf(QString folder);

    QStringList names() const;
    /// The names of the programs whose changes aren't yet on the disk.
    QStringList unsaved() const { return m_unsaved.keys(); }
    /// \a wanted, made fit for a file, and with a number after it if that is taken.
    QString unusedName(const QString &wanted) const;

    Result<QString> read(const QString &name);
    /// Whether the file holds something other than what was last read or written here.
    bool hasChangedOutside(const QString &name) const;
    /// The paths to watch for outside changes: the folder and the program's file, where they exist.
    QStringList pathsOnDisk(const QString &name) const;

    /// Changes or adds a program, in memory only.
    void change(const QString &name, const QString &source) { m_unsaved[name] = source; }
    Saving save();
    Result<> rename(const QString &name, const QString &newName);
    Result<> remove(const QString &name);

private:
    QString pathOf(const QString &name) const { return m_folder + u'/' + name + ".dice"; }
    Result<QString> onDisk(const QString &name) const;

    QString m_folder;
    QHash<QString, QString> m_seen; ///< By name, what each file held when it was last read or written.
    QMap<QString, QString> m_unsaved;
};

} // namespace fyrd
