#pragma once

#include "Armoury.h"
#include "model/odds/Procedure.h"

namespace fyrd::medieval {

/// The duel, the shot and the Courage test. The armoury must outlive them.
QList<Procedure> makeProcedures(const Armoury &armoury);

} // namespace fyrd::medieval
