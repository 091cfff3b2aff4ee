#include "ClubPieces.h"

#include "model/base/Files.h"
#include "model/game/GameFolder.h"
#include "model/game/GameSystem.h"
#include "model/scenario/ScenarioFile.h"

#include <QDir>
#include <QFile>

namespace fyrd {

ClubPieces::ClubPieces(const GameSystem &game, const QString &folder)
    : m_game(game)
    , m_path(QDir(folder).filePath(game.id() + "-pieces.fyrd"))
{
}

Result<Scenario> ClubPieces::read() const
{
    // The ids aren't validated, so that one piece of a forgotten kind doesn't lock the rest away.
    if (QFile::exists(m_path))
        return readFile(m_path).and_then([this](const QByteArray &bytes) {
            return parseScenario(bytes).map_error(atPlace(QDir::toNativeSeparators(m_path)));
        });
    return Scenario{.system = m_game.id(), .setup = m_game.catalogue().setups.first().id};
}

Result<QList<ClubPiece>> ClubPieces::load() const
{
    return read().map([this](const Scenario &scenario) {
        QList<TerrainKind> kinds = scenario.customTerrain;
        overlay(kinds, m_game.catalogue().terrain);
        QList<ClubPiece> pieces;
        for (const Terrain &piece : scenario.terrain) {
            const TerrainKind *kind = findById(std::as_const(kinds), piece.kind);
            pieces << ClubPiece{piece, kind ? std::optional(*kind) : std::nullopt};
        }
        return pieces;
    });
}

Result<> ClubPieces::change(const std::function<void(Scenario &)> &edit) const
{
    return read().and_then([&](Scenario scenario) {
        edit(scenario);
        QFileInfo(m_path).dir().mkpath(".");
        return checkLimits(scenario).and_then([&] { return writeFile(m_path, serialise(scenario)); });
    });
}

Result<> ClubPieces::add(Terrain piece, const TerrainKind &kind) const
{
    piece.centre = {};
    piece.rotation = 0;
    piece.objective = piece.locked = false;
    return change([&](Scenario &scenario) {
        piece.id = scenario.unusedId("t");
        scenario.terrain << piece;
        overlay(scenario.customTerrain, {kind});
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
