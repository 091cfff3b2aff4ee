#include "Autosave.h"

#include "model/scenario/ScenarioFile.h"
#include "model/support/Files.h"

#include <QDir>
#include <QUuid>

namespace fyrd {

namespace {

constexpr auto originalPathKey = "autosaveOf";

QString lockFileOf(const QString &file)
{
    return file + ".lock";
}

} // namespace

Autosave::Autosave(Document &document, const QString &folder, std::chrono::milliseconds delay, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_folder(folder)
    , m_file(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".fyrd"))
    , m_lock(lockFileOf(m_file))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);

    const auto schedule = [this] {
        // Not restarted by each edit, or steady work would never be copied.
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document, &Document::edited, this, schedule);
    connect(&document, &Document::fileChanged, this, [this, schedule] {
        if (m_document.isModified())
            schedule();
        else
            QFile::remove(m_file);
    });
}

Autosave::~Autosave()
{
    QFile::remove(m_file);
}

Result<> Autosave::write()
{
    if (!m_document.isModified())
        return {};
    QDir().mkpath(m_folder);
    if (!m_lock.isLocked())
        m_lock.tryLock(0);
    Scenario copy = m_document.committed();
    copy.unknownKeys[originalPathKey] = m_document.path();
    const Result<> result = writeFile(m_file, serialise(copy));
    if (result)
        emit written();
    else
        emit failed(result.error());
    return result;
}

QList<Recoverable> Autosave::findRecoverable() const
{
    QList<Recoverable> found;
    for (const QFileInfo &info : QDir(m_folder).entryInfoList({"*.fyrd"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockFileOf(info.filePath()));
        lock.setStaleLockTime(0); // only its owner's death makes a lock stale
        if (!lock.tryLock(0))
            continue;
        if (Result<Scenario> scenario = m_document.systems().openScenario(info.filePath())) {
            const QString original = scenario->unknownKeys.take(originalPathKey).toString();
            found << Recoverable{info.filePath(), original, info.lastModified(), *scenario};
        }
    }
    return found;
}

void Autosave::recover(const Recoverable &work)
{
    m_document.replace(work.scenario, work.originalPath);
    m_document.undoStack().resetClean();
    if (write())
        discard(work);
}

void Autosave::discard(const Recoverable &work)
{
    QFile::remove(work.file);
}

} // namespace fyrd
