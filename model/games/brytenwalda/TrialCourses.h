#pragma once

#include "model/game/Calibration.h"

namespace fyrd::brytenwalda {

class PreparedBattlefield;

/// How the chance went in some battles between steady commanders. The larger the armies, the fewer battles there are.
QList<Course> trialCoursesOn(const PreparedBattlefield &prepared);

} // namespace fyrd::brytenwalda
