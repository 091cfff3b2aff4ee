#pragma once

#include "model/games/Systems.h"
#include "model/scenario/TerrainKind.h"

namespace fyrd {

struct ClubPiece {
    Terrain piece;
    std::optional<TerrainKind> kind; ///< Empty if neither the game nor the club's file knows it any more.
};

/// The club's own terrain pieces for one game, kept as the terrain of an ordinary scenario file.
class ClubPieces {
public:
    ClubPieces(const GameSystem &game, const QString &folder);

    Result<QList<ClubPiece>> load() const;
    // Neither add() nor remove() overwrites a file that can't be read.
    /// The kind is kept with the piece, for the scenarios and games that don't have it.
    Result<> add(Terrain piece, const TerrainKind &kind) const;
    Result<> remove(qsizetype index) const;

private:
    Result<Scenario> read() const;
    Result<> change(const std::function<void(Scenario &)> &edit) const;

    const GameSystem &m_game;
    QString m_path;
};

} // namespace fyrd
