#pragma once

#include "Typesetter.h"
#include "model/game/GameSystem.h"
#include "model/table/Table.h"

namespace fyrd {

enum class Extent {
    Whole,
    Rules ///< Without the examples, the diagrams and the lists of which troops have a talent.
};

Galley typesetArticles(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                       const Rulings &rulings, Extent extent);
/// Each article's first paragraph, after its title.
Galley typesetSummaries(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                        const Rulings &rulings);

/// "Rulings in force. Melee adds: Combat. …".
QString describeRulings(const GameSystem &game, const Rulings &rulings);
/// Of its talents and heroes.
QStringList articlesOfForce(const Table &table, const Force &force);
/// Of the set-up, and of the terrain, talents and heroes on this table.
QStringList articlesOfScenario(const Table &table);

} // namespace fyrd
