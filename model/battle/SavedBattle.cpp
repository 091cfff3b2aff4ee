#include "model/battle/SavedBattle.h"

#include "model/battle/Tracking.h"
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
    , m_document(systems, emptyTable(systems))
{
    connect(&m_document, &Document::edited, this, &SavedBattle::write);
}

Result<> SavedBattle::resume()
{
    return QFile::exists(m_path) ? m_document.open(m_path) : Result<>();
}

void SavedBattle::begin(const Scenario &scenario)
{
    const Systems &systems = m_document.systems();
    setAside();
    m_document.replace(beginBattle(systems.gameOf(scenario), systems.selfContained(scenario)));
}

void SavedBattle::end()
{
    setAside();
    m_document.replace(emptyTable(m_document.systems()));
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
