#pragma once

#include "model/odds/Procedure.h"
#include "model/systems/Catalogue.h"
#include "model/systems/brytenwalda/Lists.h"

namespace fyrd::brytenwalda {

/// Charge, shot, melee, multiple combat, order check and river crossing. The lists must outlive them.
QList<Procedure> makeProcedures(const Lists &lists, const Catalogue &catalogue);

} // namespace fyrd::brytenwalda
