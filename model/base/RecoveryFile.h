#pragma once

#include "Result.h"

#include <QFileInfo>
#include <QLockFile>

namespace fyrd {

/// A copy of unsaved work, which outlives its owner only if Fyrd crashes. A lock tells it from a running Fyrd's.
class RecoveryFile {
public:
    RecoveryFile(const QString &folder, const QString &suffix);
    ~RecoveryFile() { remove(); }
    Q_DISABLE_COPY_MOVE(RecoveryFile)

    Result<> write(const QByteArray &bytes);
    void remove();

    /// The copies whose owners are no longer running, the newest first.
    static QFileInfoList abandonedIn(const QString &folder, const QString &suffix);

private:
    QFileInfo m_file;
    QLockFile m_lock;
};

} // namespace fyrd
