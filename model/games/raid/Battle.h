#pragma once

#include "model/odds/Procedure.h"

namespace fyrd::raid {

Procedure battleProcedure();

} // namespace fyrd::raid
