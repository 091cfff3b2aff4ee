#include "ClubPieces.h"

#include "model/scenario/ScenarioFile.h"
#include "model/support/Files.h"

#include <QDir>

namespace fyrd {

ClubPieces::ClubPieces(const Systems &systems, const GameSystem &game, const QString &folder)
    : m_systems(systems)
    , m_game(game)
    , m_path(QDir(folder).filePath(game.id() + "-pieces.fyrd"))
{
}

Result<Scenario> ClubPieces::read() const
{
    if (QFile::exists(m_path))
        return m_systems.openScenario(m_path);
    return Scenario{.system = m_game.id(), .setup = m_game.catalogue().setups.first().id};
}

Result<QList<Terrain>> ClubPieces::load() const
{
    return read().map([](const Scenario &scenario) { return scenario.terrain; });
}

Result<> ClubPieces::change(const std::function<void(Scenario &)> &edit) const
{
    return read().and_then([&](Scenario scenario) {
        edit(scenario);
        QFileInfo(m_path).dir().mkpath(".");
        return writeFile(m_path, serialise(scenario));
    });
}

Result<> ClubPieces::add(Terrain piece) const
{
    piece.centre = {};
    piece.rotation = 0;
    piece.objective = piece.locked = false;
    return change([&](Scenario &scenario) {
        piece.id = scenario.unusedId("t");
        scenario.terrain << piece;
    });
}

Result<> ClubPieces::remove(qsizetype index) const
{
    return change([index](Scenario &scenario) {
        if (index < scenario.terrain.size())
            scenario.terrain.removeAt(index);
    });
}

} // namespace fyrd
