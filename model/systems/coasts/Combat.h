#pragma once

#include "model/odds/Procedure.h"
#include "model/systems/coasts/Group.h"

namespace fyrd::coasts {

/// The attack, the shot, and wall against wall.
QList<Procedure> makeProcedures(const QList<Group> &groups);

} // namespace fyrd::coasts
