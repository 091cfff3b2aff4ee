#pragma once

#include "Document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace fyrd {

/// Notices when something else changes or removes a document's file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(const Document &document, QObject *parent = nullptr);

signals:
    void changedOnDisk();
    void removedFromDisk();

private:
    void takeNote();
    void watch();
    void compare();

    const Document &m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    Result<QByteArray> m_known;
};

} // namespace fyrd
