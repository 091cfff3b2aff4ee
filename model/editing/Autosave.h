#pragma once

#include "Document.h"
#include "model/base/RecoveryFile.h"
#include "model/scenario/Scenario.h"

#include <QDateTime>
#include <QTimer>

#include <chrono>

namespace fyrd {

/// Unsaved work that a Fyrd which is no longer running left behind.
struct Recoverable {
    QString file;
    QDateTime savedAt;
    Result<Scenario> scenario;
    QString originalPath; ///< Empty if the work had never been saved.
    bool originalHasChanged = false; ///< Whether the original file has changed since the work began.
};

/// Keeps a copy of a document's unsaved changes in a folder of its own, for as long as there are any.
class Autosave : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds defaultDelay{2000};

    Autosave(Document &document, const QString &folder, std::chrono::milliseconds delay = defaultDelay,
             QObject *parent = nullptr);

    /// Returns the newest first. Copies that belong to a running Fyrd are left out.
    QList<Recoverable> findRecoverable() const;
    /// Opens readable work as unsaved changes, and takes over the keeping of it. If its original has changed, it opens
    /// without a file, so that saving it asks for a name.
    void recover(const Recoverable &work);
    static void discard(const Recoverable &work);

signals:
    void written();
    void failed(const QString &reason);

private:
    Result<> write();

    Document &m_document;
    QString m_folder;
    RecoveryFile m_copy;
    QString m_originalDigest; ///< The digest of the document's file when it was opened or last saved.
    QTimer m_timer;
};

} // namespace fyrd
