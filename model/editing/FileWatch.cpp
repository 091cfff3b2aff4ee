#include "FileWatch.h"

#include "model/base/Files.h"

#include <QFileInfo>

#include <chrono>

namespace fyrd {

FileWatch::FileWatch(const Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    // Other programs save in several steps, often by replacing the file, so watch its folder too and let them finish.
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(200));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &FileWatch::compare);
    connect(&document, &Document::replaced, this, &FileWatch::takeNote);
    connect(&document, &Document::saved, this, &FileWatch::takeNote);
    takeNote();
}

void FileWatch::takeNote()
{
    watch();
    m_known = m_document.path().isEmpty() ? QByteArray() : readFile(m_document.path());
}

void FileWatch::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QFileInfo file(m_document.path()); !m_document.path().isEmpty())
        m_watcher.addPaths({file.filePath(), file.path()});
}

void FileWatch::compare()
{
    const Result<QByteArray> before = m_known;
    takeNote();
    if (m_known == before)
        return;
    if (m_known)
        emit changedOnDisk();
    else
        emit removedFromDisk();
}

} // namespace fyrd
