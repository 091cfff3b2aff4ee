#pragma once

#include "Script.h"

namespace fyrd::brytenwalda {

/// The attacker's chance of winning, judged without either side's secrets.
double onlookersChance(const RefereedBattle &battle, const BattleState &state);

/// See Referee::appraise().
Appraisal appraisalOf(const RefereedBattle &battle, const ScriptResult &now, const QList<Reply> &replies, quint64 seed,
                      double effort);

} // namespace fyrd::brytenwalda
