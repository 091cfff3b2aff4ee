#pragma once

#include "Situation.h"
#include "model/game/Catalogue.h"
#include "model/games/brytenwalda/Lists.h"
#include "model/odds/Procedure.h"
#include "model/table/ReachRules.h"

namespace fyrd::brytenwalda {

/// Charge, shot, melee, multiple combat, order check and river crossing. The lists must outlive them.
QList<Procedure> makeProcedures(const Lists &lists, const Catalogue &catalogue);

/// A unit of a scenario, for filling in a form.
struct Party {
    Fighter fighter;
    const Troop &troop;
};

// The forms, filled in. A fight between two goes on to the finish.
Engagement chargeForm(const Lists &lists, const ChargeSituation &situation, const Troop &attacker,
                      const Troop &defender);
Engagement multipleCombatForm(const Lists &lists, const Party &attacker, const Party &ally, const Party &defender);
Engagement meleeForm(const Lists &lists, const Party &attacker, const Party &defender);
Engagement shotForm(const Lists &lists, const Party &shooter, const Party &target);

} // namespace fyrd::brytenwalda
