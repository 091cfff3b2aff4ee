#pragma once

#include "GameDraft.h"
#include "model/base/RecoveryFile.h"

#include <QDateTime>

namespace fyrd {

/// A draft that a Fyrd which is no longer running left unsaved.
struct AbandonedDraft {
    QString file;
    QDateTime keptAt;
    GameDraft draft;
};

/// Keeps a copy of a draft's unsaved changes in a folder of its own, for as long as there are any.
class DraftCopy {
public:
    DraftCopy(const Systems &systems, const QString &folder);

    Result<> follow(const GameDraft &draft);

    /// Returns the newest first. Drafts of a running Fyrd, and of other house rules, are left out.
    static QList<AbandonedDraft> findAbandoned(const Systems &systems, const QString &folder);
    static void discard(const AbandonedDraft &abandoned);

private:
    QString m_houseRules;
    RecoveryFile m_copy;
    QByteArray m_written;
};

} // namespace fyrd
