#pragma once

#include "Group.h"
#include "model/odds/Procedure.h"
#include "model/systems/Troop.h"

namespace fyrd::coasts {

/// The attack, the shot, and wall against wall.
QList<Procedure> makeProcedures(const QList<Group> &groups, const QList<Troop> &troops);

} // namespace fyrd::coasts
