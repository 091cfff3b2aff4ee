#include "SavedBattle.h"

#include "Tracking.h"
#include "model/scenario/ScenarioFile.h"
#include "model/support/Files.h"

#include <QFile>

namespace fyrd {

namespace {

Scenario emptyTable(const Systems &systems)
{
    const Catalogue &catalogue = systems.first().catalogue();
    return systems.first().newScenario(catalogue.setups.first(), catalogue.boards.first());
}

} // namespace

SavedBattle::SavedBattle(const Systems &systems, QString path)
    : m_path(std::move(path))
    , m_lock(m_path + ".lock")
    , m_document(systems, emptyTable(systems))
{
    connect(&m_document, &Document::edited, this, &SavedBattle::write);
}

Result<> SavedBattle::resume()
{
    if (!QFile::exists(m_path))
        return {};
    return lock().and_then([&] { return m_document.open(m_path); }).map([&](const QStringList &) {
        m_document.setDisplayUnit(m_document.scenario().board.unit);
    });
}

bool SavedBattle::findsAbandonedBattle()
{
    return !isOn() && QFile::exists(m_path) && lock();
}

Result<> SavedBattle::begin(const Scenario &scenario)
{
    return lock().map([&] {
        const Systems &systems = m_document.systems();
        m_document.setDisplayUnit(scenario.board.unit);
        setAside();
        m_document.replace(beginBattle(systems.gameOf(scenario), systems.selfContained(scenario)));
    });
}

Result<> SavedBattle::lock()
{
    m_lock.setStaleLockTime(0); // only its owner's death makes a lock stale
    if (!m_lock.isLocked() && !m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError)
        return failure(tr("Another Fyrd window is tracking a battle."));
    return {};
}

void SavedBattle::end()
{
    setAside();
    m_document.replace(emptyTable(m_document.systems()));
    m_lock.unlock();
}

void SavedBattle::write()
{
    if (const Result<> written = isOn() ? writeFile(m_path, serialise(m_document.committed())) : Result<>(); !written)
        emit failed(written.error());
}

void SavedBattle::setAside() const
{
    if (!QFile::exists(m_path))
        return;
    QFile::remove(m_path + ".old");
    QFile::rename(m_path, m_path + ".old");
}

} // namespace fyrd
