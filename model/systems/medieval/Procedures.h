#pragma once

#include "model/odds/Procedure.h"
#include "model/systems/medieval/Armoury.h"

namespace fyrd::medieval {

/// The duel, the shot and the Courage test. The armoury must outlive them.
QList<Procedure> makeProcedures(const Armoury &armoury);

} // namespace fyrd::medieval
