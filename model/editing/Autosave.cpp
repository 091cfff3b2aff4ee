#include "Autosave.h"

#include "model/base/Files.h"
#include "model/scenario/ScenarioFile.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonObject>

namespace fyrd {

namespace {

constexpr auto originalPathKey = "autosaveOf";
constexpr auto originalDigestKey = "autosaveOfDigest";

/// Empty if there is no such file.
QString digestOf(const QString &path)
{
    const Result<QByteArray> bytes = path.isEmpty() ? failure({}) : readFile(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex() : QString();
}

bool hasChanged(const QString &original, const QString &digest, const QDateTime &savedAt)
{
    // Copies from before digests were kept have only their date.
    const QFileInfo file(original);
    return file.exists() && (digest.isEmpty() ? file.lastModified() > savedAt : digestOf(original) != digest);
}

} // namespace

Autosave::Autosave(Document &document, const QString &folder, std::chrono::milliseconds delay, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_folder(folder)
    , m_copy(folder, "fyrd")
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);

    const auto schedule = [this] {
        // An edit doesn't restart the timer, or steady work would never be copied.
        if (!m_timer.isActive())
            m_timer.start();
    };
    const auto noteOriginal = [this] { m_originalDigest = digestOf(m_document.path()); };
    connect(&document, &Document::replaced, this, noteOriginal);
    connect(&document, &Document::saved, this, noteOriginal);
    connect(&document, &Document::edited, this, schedule);
    connect(&document, &Document::fileChanged, this, [this, schedule] {
        if (m_document.isModified())
            schedule();
        else
            m_copy.remove();
    });
}

Result<> Autosave::write()
{
    if (!m_document.isModified())
        return {};
    Scenario copy = m_document.systems().selfContained(m_document.committed());
    copy.unknownKeys[originalDigestKey] = m_originalDigest;
    copy.unknownKeys[originalPathKey] = m_document.path();
    const Result<> result = m_copy.write(serialise(copy));
    if (result)
        emit written();
    else
        emit failed(result.error());
    return result;
}

QList<Recoverable> Autosave::findRecoverable() const
{
    QList<Recoverable> found;
    for (const QFileInfo &info : RecoveryFile::abandonedIn(m_folder, "fyrd")) {
        Recoverable work{info.filePath(), info.lastModified(), m_document.systems().openScenario(info.filePath())};
        if (work.scenario) {
            QJsonObject &keys = work.scenario->unknownKeys;
            work.originalPath = keys.take(originalPathKey).toString();
            work.originalHasChanged
                = hasChanged(work.originalPath, keys.take(originalDigestKey).toString(), work.savedAt);
        }
        found << work;
    }
    return found;
}

void Autosave::recover(const Recoverable &work)
{
    m_document.restore({.states = {*work.scenario}}, work.originalHasChanged ? QString() : work.originalPath);
    if (write())
        discard(work);
}

void Autosave::discard(const Recoverable &work)
{
    QFile::remove(work.file);
}

} // namespace fyrd
