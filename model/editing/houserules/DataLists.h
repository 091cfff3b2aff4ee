#pragma once

#include "model/game/GameSystem.h"

namespace fyrd {

/// The lists of \a game that the editor has forms for, in the order in which a new game is best filled in. Only a
/// game that is not \a builtIn has its own name, stats and so on among them.
QList<DataList> dataListsOf(const GameSystem &game, bool builtIn);

// The keys of the lists whose entries need special handling.
inline constexpr auto statsKey = "stats";
inline constexpr auto proceduresKey = "procedures";

/// The ids that a new stat must not take.
QStringList reservedStatIds();

/// The program that a new procedure between two sides starts with.
QString starterProgram();
/// The variables that a procedure's program can read.
QStringList variablesOf(const GameSystem &game, const QJsonObject &procedure);

} // namespace fyrd
