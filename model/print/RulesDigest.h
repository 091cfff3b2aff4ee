#pragma once

#include "Typesetter.h"
#include "model/game/GameSystem.h"
#include "model/table/Table.h"

namespace fyrd {

enum class Extent {
    Whole,
    Rules ///< For play: without examples, diagrams, lists of troops, steps of setting up, or marks of provenance.
};

Galley typesetArticles(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                       const Rulings &rulings, Extent extent);
/// Each article's first paragraph, after its title.
Galley typesetSummaries(const Typesetter &setter, const GameSystem &game, const QStringList &articles,
                        const Rulings &rulings, Extent extent = Extent::Whole);

/// "Rulings in force. Melee adds: Combat. …".
QString describeRulings(const GameSystem &game, const Rulings &rulings);
/// Of its talents and heroes.
QStringList articlesOfForce(const Table &table, const Force &force);
/// Of the set-up, unless goals replace it, and of the terrain, talents and heroes on this table.
QStringList articlesOfScenario(const Table &table);

} // namespace fyrd
