#pragma once

#include "model/print/Typesetter.h"
#include "model/systems/GameSystem.h"

namespace fyrd {

enum class Extent {
    Whole,
    Rules ///< Without the examples, the diagrams and the lists of which troops have a talent.
};

Galley setArticles(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                   const Rulings &rulings, Extent extent);
/// Each article's first paragraph, after its title.
Galley setSummaries(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                    const Rulings &rulings);

/// "Rulings in force. Melee adds: Combat. …".
QString describeRulings(const GameSystem &game, const Rulings &rulings);
/// Of its talents and heroes.
QStringList articlesOfForce(const Table &table, const Force &force);
/// Of the set-up, and of the terrain, talents and heroes on this table.
QStringList articlesOfScenario(const Table &table);

} // namespace fyrd
