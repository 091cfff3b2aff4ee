#pragma once

#include "Matter.h"
#include "model/game/GameSystem.h"
#include "model/table/Table.h"

namespace fyrd {

enum class Extent {
    Whole,
    Rules ///< Leaves out examples, diagrams, lists of troops, steps of setting up, and marks of provenance.
};

struct RulesEntry {
    QString id;
    QString title;
    Prose prose;
};

/// Articles that stand together in the contents.
struct RulesPart {
    QString title;
    QList<RulesEntry> entries;
};

/// Every article of a game.
struct WholeRules {
    WholeRules(const GameSystem &game, const Rulings &rulings);

    const GameSystem *game;
    QString title;
    QString rulings; ///< The rulings in force, in words.
    QList<RulesPart> parts;
};

// These give each of the articles once, in the order of the contents.
QList<RulesPart> articlesOf(const GameSystem &game, const QStringList &articles, const Rulings &rulings, Extent extent);
/// An entry's prose is its title, run in to its first paragraph.
QList<RulesPart> summariesOf(const GameSystem &game, const QStringList &articles, const Rulings &rulings,
                             Extent extent);

Grid gridOf(const RollTable &table);
/// "Rulings in force. Melee adds: Combat. …".
QString describeRulings(const GameSystem &game, const Rulings &rulings);

/// The articles on the force's talents and heroes.
QStringList articlesOfForce(const Table &table, const Force &force);
/// The articles on the set-up, unless goals replace it, and on this table's terrain, talents and heroes.
QStringList articlesOfScenario(const Table &table);
/// What a newcomer must know to play with these troops.
QStringList basicRulesOf(const Table &table);

} // namespace fyrd
