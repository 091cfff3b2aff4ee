#pragma once

#include "Group.h"
#include "model/game/Troop.h"
#include "model/odds/Procedure.h"

namespace fyrd::coasts {

/// The attack, the shot, and wall against wall.
QList<Procedure> makeProcedures(const QList<Group> &groups, const QList<Troop> &troops);

} // namespace fyrd::coasts
