#pragma once

#include "Script.h"

namespace fyrd::skirmish {

// What Fyrd's commanders say to the players. If the game's dice fail while they think, they have a unit stand.

/// What a commander of the side that is asked would answer, and why.
Plan adviceOn(const RefereedSkirmish &battle, const ScriptResult &now, CommanderKind kind, quint64 seed,
              const CommandFilter &mayUse);
/// The best three orders, each with its chance of winning.
QList<Plan> suggestionsOn(const RefereedSkirmish &battle, const ScriptResult &now, quint64 seed,
                          const CommandFilter &mayUse);
/// The attacker's chance of winning, judged without either side's secrets.
double onlookersChance(const RefereedSkirmish &battle, const BattleState &state);
/// See Referee::appraise().
Appraisal appraisalOf(const RefereedSkirmish &battle, const ScriptResult &now, const QList<Reply> &replies,
                      quint64 seed, double effort);

} // namespace fyrd::skirmish
