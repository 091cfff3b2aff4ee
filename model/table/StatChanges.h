#pragma once

#include "model/scenario/Terms.h"

#include <QMap>

namespace fyrd {

// Where a game has stats of its own, an effect adds to a stat under the stat's id.

/// What \a effect adds, by id. Movement is in the game's \a unit, which is so many centimetres.
QMap<QString, int> statChangesOf(const Effect &effect, double unit);
void setStatChange(Effect &effect, const QString &stat, int change, double unit);
/// Whether an effect can name \a stat. Its other keys mean something else.
bool canChangeStat(const QString &stat);

} // namespace fyrd
