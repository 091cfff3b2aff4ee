#pragma once

#include "model/odds/Procedure.h"

namespace fyrd::solo {

Procedure duelProcedure();
Procedure clashProcedure();
Procedure ambushProcedure();
Procedure arrivalProcedure();

} // namespace fyrd::solo
