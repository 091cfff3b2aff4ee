#pragma once

#include "model/systems/Systems.h"

namespace fyrd {

/// The club's own terrain pieces for one game, kept as the terrain of an ordinary scenario file.
class ClubPieces {
public:
    ClubPieces(const Systems &systems, const GameSystem &game, const QString &folder);

    Result<QList<Terrain>> load() const;
    // Neither overwrites a file that can't be read.
    Result<> add(Terrain piece) const;
    Result<> remove(qsizetype index) const;

private:
    Result<Scenario> read() const;
    Result<> change(const std::function<void(Scenario &)> &edit) const;

    const Systems &m_systems;
    const GameSystem &m_game;
    QString m_path;
};

} // namespace fyrd
