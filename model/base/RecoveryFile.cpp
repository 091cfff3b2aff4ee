#include "RecoveryFile.h"

#include "Files.h"

#include <QDir>
#include <QUuid>

namespace fyrd {

RecoveryFile::RecoveryFile(const QString &folder, const QString &suffix)
    : m_file(QDir(folder), QUuid::createUuid().toString(QUuid::WithoutBraces) + u'.' + suffix)
    , m_lock(m_file.filePath() + ".lock")
{
}

Result<> RecoveryFile::write(const QByteArray &bytes)
{
    m_file.dir().mkpath(".");
    if (!m_lock.isLocked())
        m_lock.tryLock(0);
    return writeFile(m_file.filePath(), bytes);
}

void RecoveryFile::remove()
{
    QFile::remove(m_file.filePath());
}

QFileInfoList RecoveryFile::abandonedIn(const QString &folder, const QString &suffix)
{
    QFileInfoList files = QDir(folder).entryInfoList({"*." + suffix}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo &file) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Only its owner's death makes a lock stale.
        return !lock.tryLock(0);
    });
    return files;
}

} // namespace fyrd
