#pragma once

#include "ImportedGame.h"
#include "model/base/Progress.h"
#include "model/base/Result.h"

namespace fyrd {

/// The files of one import, read but not yet fitted to a game.
struct ImportFiles {
    struct Table {
        QString path;
        QString text;
    };

    static constexpr qint64 maxTotalSize = qint64(64) << 20;

    /// The patterns of the names that Fyrd imports, such as "*.cat".
    static QStringList patterns();
    static bool isImportable(const QString &path);
    /// An error names its file. A run that is stopped fails with an empty message.
    static Result<ImportFiles> read(const QStringList &paths, const Progress &progress = {});

    std::optional<ImportedGame> scribed; ///< What all the BattleScribe files hold between them.
    QList<Table> tables;
};

} // namespace fyrd
